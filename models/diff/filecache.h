#pragma once

#include "engine/text/document.h"
#include "engine/text/lines.h"
#include "models/diff/linecolourer.h"

#include <QThreadPool>

#include <list>
#include <set>
#include <stop_token>

namespace stet {

/// A file as the diff shows it.
struct ShownFile {
    explicit ShownFile(std::string bytes) : document(std::move(bytes)), lines(document.text()) {}

    Document document;
    LineIndex lines;
    /// The numbers of the lines that HEAD does not have.
    std::set<int> uncommitted;
    /// By line, from the top; it grows as the highlighter gets on.
    std::vector<std::vector<ColourRun>> colours;
};

/// Throws nothing: a file that cannot be read is empty.
using ShownFileReader = std::function<std::shared_ptr<ShownFile>(const std::string &path)>;

/// The files last shown. One thread reads them, and another colours them.
class FileCache : public QObject {
    Q_OBJECT

public:
    FileCache();
    ~FileCache() override;

    /// Null until the file has been read, which this call sets going. It is coloured down to the line, since a list
    /// shows one line each of many files.
    std::shared_ptr<const ShownFile> file(const std::string &path, int lastColouredLine);
    /// Forgets all files, and what is under way.
    void reset(ShownFileReader reader, bool isDark);

Q_SIGNALS:
    void textArrived(const std::string &path);
    void coloursArrived(const std::string &path, int firstLine, int lastLine);

private:
    /// The colouring thread's own.
    struct Colouring {
        std::optional<LineColourer> colourer;
        int linesDone = 0;
    };

    struct Entry {
        std::string path;
        std::shared_ptr<ShownFile> file;
        std::stop_source work;
        int lastColouredLine = 0;
        std::shared_ptr<Colouring> colouring = std::make_shared<Colouring>();
    };

    void read(Entry &entry);
    void colour(const Entry &entry);

    ShownFileReader m_read;
    bool m_isDark = false;
    /// The last used first.
    std::list<Entry> m_entries;
    int m_requests = 0;
    QThreadPool m_reader;
    QThreadPool m_colourer;
};

} // namespace stet
