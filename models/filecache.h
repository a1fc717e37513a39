#pragma once

#include "engine/text/document.h"
#include "engine/text/lines.h"

#include <QColor>
#include <QThreadPool>

#include <list>
#include <stop_token>

namespace stet {

/// A stretch of a line in one syntax colour, in UTF-16 units.
struct ColourRun {
    int start = 0;
    int length = 0;
    QRgb colour = 0;
};

/// A file as the diff shows it.
struct ShownFile {
    ShownFile(std::string filePath, std::string bytes)
        : path(std::move(filePath))
        , document(std::move(bytes))
        , lines(document.text())
    {
    }

    std::string path;
    Document document;
    LineIndex lines;
    /// By line, from the top; it grows as the highlighter gets on.
    std::vector<std::vector<ColourRun>> colours;
    std::stop_source highlighting;
};

/// The files last shown. Reading is quick and done at once; highlighting is slow and done on a thread.
class FileCache : public QObject {
    Q_OBJECT

public:
    explicit FileCache(std::string root, QObject *parent = nullptr);
    ~FileCache() override;

    /// Good until the next call.
    const ShownFile &file(std::string_view path);
    void setDark(bool isDark);
    void clear();

Q_SIGNALS:
    void coloursArrived();

private:
    void highlight(const std::shared_ptr<ShownFile> &file);

    std::string m_root;
    bool m_isDark = false;
    /// The last used first.
    std::list<std::shared_ptr<ShownFile>> m_files;
    int m_requests = 0;
    QThreadPool m_thread;
};

} // namespace stet
