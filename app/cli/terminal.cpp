#include "cli/terminal.h"

#include "engine/base/error.h"
#include "engine/base/system.h"

#include <cstdio>

namespace stet {

namespace {

bool takesEscapes(Stream stream) { return isTerminal(stream) && qgetenv("TERM") != "dumb"; }

void writeError(const QByteArray &bytes) { (void)std::fwrite(bytes.data(), 1, std::size_t(bytes.size()), stderr); }

} // namespace

void printOutput(std::string_view bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
        throw Error("Cannot write the output: " + toQString(std::generic_category().message(errno)));
}

void printPatch(const std::string &patch)
{
    printOutput(isTerminal(Stream::Output) ? printableLines(toQString(patch)).toStdString() : patch);
}

void printLog(const QString &text) { writeError(printableLines(text).toUtf8()); }

void printNotice(const QString &message) { printLog("stet: " + message + '\n'); }

bool outputTakesColour() { return takesEscapes(Stream::Output) && qEnvironmentVariableIsEmpty("NO_COLOR"); }

ProgressLine::ProgressLine() : m_isWanted(takesEscapes(Stream::Errors)) { m_sinceDrawn.start(); }

ProgressLine::~ProgressLine()
{
    if (m_isShown)
        writeError("\r\x1b[K");
}

void ProgressLine::show(ScanProgress progress)
{
    constexpr int millisecondsBetweenDraws = 100;
    if (!m_isWanted || m_sinceDrawn.elapsed() < millisecondsBetweenDraws)
        return;
    m_sinceDrawn.restart();
    m_isShown = true;
    writeError(QString("\r\x1b[K%1 %2/%3").arg(progress.activity()).arg(progress.done).arg(progress.total).toUtf8());
}

} // namespace stet
