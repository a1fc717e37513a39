#pragma once

#include <QString>

namespace stet {

/// Opens a place in the user's editor.
struct EditorLaunch {
    /// The editor's command line, with the placeholders {file}, {line} and {column}. Empty for the desktop's default
    /// program.
    QString command;
    QString file;
    int line = 1;
    int column = 1;

    /// Whether the desktop's default action might run the file instead of showing it, as for an executable or a
    /// launcher.
    bool wouldRunTheFile() const;
    /// Returns false if the program could not be started.
    bool start() const;
};

} // namespace stet
