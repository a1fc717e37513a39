#pragma once

#include "engine/scan/scanresult.h"

#include <QElapsedTimer>

namespace stet {

/// Throws Error if standard output cannot take it.
void printOutput(std::string_view bytes);
/// As it is, so that it applies; but on a terminal, with control characters escaped.
void printPatch(const std::string &patch);
/// On standard error, with control characters escaped but for line breaks and tabs.
void printLog(const QString &text);
void printNotice(const QString &message);

/// On a terminal, unless NO_COLOR is set.
bool outputTakesColour();

/// One line on standard error that is redrawn, and erased at the end. Shown only on a terminal.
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
