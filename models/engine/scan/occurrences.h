#pragma once

#include "engine/scan/scannedfile.h"

// The ends of links in one file, as far as it may have any for what it is.
namespace stet {

/// Only the stretches are searched. `source` gives the whole text, parsed.
UsesByName usesInFile(const ScannedFile &file, const UseFinder &finder, std::string_view text,
                      std::span<const Range> stretches, const SourceOnDemand &source);

/// Stet changes no file that git does not track.
EchoesByTypo echoesInFile(const ScannedFile &file, bool isTracked, const EchoFinder &finder, std::string_view text,
                          std::span<const Range> stretches, const SourceOnDemand &source);

} // namespace stet
