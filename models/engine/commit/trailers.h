#pragma once

#include "engine/git/repository.h"

// Reads and adds trailers: the lines such as "Signed-off-by: …" that end a commit message.
namespace stet {

/// Returns the trailers as git parses them, each unfolded into one line.
QStringList trailersOf(const Repository &repository, const std::string &message);

/// Adds a trailer as `git commit --signoff` adds its line: not if it is the last one already, and leaving the others as
/// they are written.
std::string withTrailer(const Repository &repository, std::string message, const std::string &trailer);

} // namespace stet
