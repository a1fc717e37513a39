#pragma once

#include "engine/git/repository.h"

// The lines such as "Signed-off-by: …" that end a commit message.
namespace stet {

/// As git finds them, each on one line.
QStringList trailersOf(const Repository &repository, const std::string &message);

/// Adds it as `git commit --signoff` adds its line: not if it is the last already, and with the others left as written.
std::string withTrailer(const Repository &repository, std::string message, const std::string &trailer);

} // namespace stet
