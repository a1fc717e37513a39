#pragma once

#include <QString>

namespace stet {

/// Opens a place in the user's editor.
struct EditorLaunch {
    /// With {file}, {line} and {column}; empty for the desktop's default program.
    QString command;
    QString file;
    int line = 1;
    int column = 1;

    /// The desktop may run a file that is executable or a launcher, where the user meant to read it.
    bool wouldRunTheFile() const;
    bool start() const;
};

} // namespace stet
