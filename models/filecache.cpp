#include "filecache.h"

#include "engine/scan/limits.h"
#include "engine/text/definitions.h"
#include "engine/text/files.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

namespace stet {

namespace {

class LineColourer : public KSyntaxHighlighting::AbstractHighlighter {
public:
    std::vector<ColourRun> coloursOf(std::string_view line)
    {
        if (line.size() <= maxHighlightedLine)
            m_state = highlightLine(toQString(line), m_state);
        return std::exchange(m_runs, {});
    }

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        // Comments are what is read here, and the themes make them the faintest text of all.
        const bool isComment = format.textStyle() == KSyntaxHighlighting::Theme::Comment;
        const bool isDark = qGray(theme().editorColor(KSyntaxHighlighting::Theme::BackgroundColor)) < 128;
        if (length > 0 && format.hasTextColor(theme()))
            m_runs.push_back({offset, length,
                              format.textColor(theme())
                                  .lighter(!isComment   ? 100
                                               : isDark ? 130
                                                        : 72)
                                  .rgb()});
    }

    KSyntaxHighlighting::State m_state;
    std::vector<ColourRun> m_runs;
};

} // namespace

FileCache::FileCache(std::string root, QObject *parent) : QObject(parent), m_root(std::move(root))
{
    // One thread that stays, since each has to load its own syntax definitions.
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
    m_thread.setThreadPriority(QThread::LowPriority);
}

FileCache::~FileCache() { clear(); }

const ShownFile &FileCache::file(std::string_view path)
{
    constexpr std::size_t mostFiles = 48;
    const auto found = std::ranges::find(m_files, path, &ShownFile::path);
    if (found != m_files.end()) {
        m_files.splice(m_files.begin(), m_files, found);
        return *m_files.front();
    }
    if (m_files.size() == mostFiles) {
        m_files.back()->highlighting.request_stop();
        m_files.pop_back();
    }
    m_files.push_front(
        std::make_shared<ShownFile>(std::string(path), readFile(m_root + '/' + std::string(path), maxFileSize).bytes));
    highlight(m_files.front());
    return *m_files.front();
}

void FileCache::highlight(const std::shared_ptr<ShownFile> &file)
{
    constexpr int linesInOneGo = 2000;
    const auto work = [this, file, isDark = m_isDark, stop = file->highlighting.get_token()] {
        LineColourer colourer;
        // Unlike the default themes, these do not draw strings in the red of a removal.
        colourer.setTheme(syntaxRepository().theme(isDark ? "GitHub Dark" : "GitHub Light"));
        colourer.setDefinition(definitionFor(file->path, file->document.text()));
        std::vector<std::vector<ColourRun>> done;
        for (int line = 1; line <= file->lines.count() && colourer.definition().isValid() && !stop.stop_requested();
             ++line) {
            done.push_back(colourer.coloursOf(file->lines.line(line)));
            if (line % linesInOneGo != 0 && line != file->lines.count())
                continue;
            QMetaObject::invokeMethod(this, [this, file, more = std::exchange(done, {})]() mutable {
                std::ranges::move(more, std::back_inserter(file->colours));
                Q_EMIT coloursArrived();
            });
        }
    };
    // What was asked for last is what is on the screen.
    m_thread.start(work, ++m_requests);
}

void FileCache::setDark(bool isDark)
{
    if (std::exchange(m_isDark, isDark) != isDark)
        clear();
}

void FileCache::clear()
{
    for (const auto &file : m_files)
        file->highlighting.request_stop();
    m_files.clear();
}

} // namespace stet
