#pragma once

#include "engine/scan/scanresult.h"

#include <QElapsedTimer>

// All output of the command line goes through these. Results go to standard output, and everything else to standard
// error.
namespace stet {

/// Writes to standard output. Throws Error if that fails.
void printOutput(std::string_view bytes);
/// Writes a patch unchanged, so that it applies. Only on a terminal are its control characters escaped.
void printPatch(const std::string &patch);
/// Writes to standard error, and escapes the control characters other than line breaks and tabs.
void printLog(const QString &text);
/// As printLog, for one line that begins with "stet: ".
void printNotice(const QString &message);

/// Whether standard output is a terminal that can show colour, and NO_COLOR is empty.
bool outputTakesColour();

/// Shows a scan's progress in one line on standard error, if that is a terminal. The line is erased when this is
/// destroyed.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();

    void show(ScanProgress progress);

private:
    bool m_isWanted;
    bool m_isShown = false;
    QElapsedTimer m_sinceDrawn;
};

} // namespace stet
