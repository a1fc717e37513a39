#pragma once

#include "engine/cache/cachefile.h"
#include "engine/scan/scannedfile.h"
#include "engine/scan/wordindex.h"

namespace stet {

/// What the facts of all files add up to.
struct Totals {
    WordCounts counts;
    WordIndex index;
    /// The stems of all paths, as they were counted.
    Bytes names;
};

/// Of this build of the program and of its data.
Digest identityOfCache();

/// The part of the cache that holds each file's facts, and their totals. What it gives out points into its mapping.
class FactsFile {
public:
    explicit FactsFile(const Repository &repository) : m_file(repository, "facts", identityOfCache()) {}

    /// Returns whether there are any.
    bool readTotals(Totals &totals);
    /// After readTotals, and in the order of paths.
    void forEachFile(const std::function<void(std::string_view path, FileFacts facts)> &visit);
    void dropPages() const { m_file.dropPages(); }

    /// Throws DamagedBytes. The result needs nothing but the mapping.
    static Packer pack(const Totals &totals, const std::vector<ScannedFile> &files);
    /// Gives up if it is asked to stop.
    void write(const Packer &packed, const std::stop_token &stop) const;

private:
    CacheFile m_file;
    std::optional<Unpacker> m_rest;
};

} // namespace stet
