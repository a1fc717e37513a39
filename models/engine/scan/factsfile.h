#pragma once

#include "engine/cache/cachefile.h"
#include "engine/scan/scannedfile.h"
#include "engine/scan/wordindex.h"

namespace stet {

/// The word counts and the index of the whole repository.
struct Totals {
    WordCounts counts;
    WordIndex index;
    /// The names of all files and folders without their extensions, one on each line, as they were counted.
    Bytes names;
};

/// A digest of this build of the program and of its data files. A cache from another build is ignored.
Digest identityOfCache();

/// The cache file that holds each file's FileFacts, and the Totals. What is read from it points into its memory
/// mapping, and so must not outlive this object.
class FactsFile {
public:
    explicit FactsFile(const Repository &repository) : m_file(repository, "facts", identityOfCache()) {}

    /// Returns false if the file is missing, damaged or from another build.
    bool readTotals(Totals &totals);
    /// Visits the cached files in the order of their paths. `readTotals` has to be called first.
    void forEachFile(const std::function<void(std::string_view path, FileFacts facts)> &visit);
    void dropPages() const { m_file.dropPages(); }

    /// The result does not refer to the arguments, so another thread can write it while they change. Throws
    /// DamagedBytes.
    static Packer pack(const Totals &totals, const std::vector<ScannedFile> &files);
    /// Gives up if it is asked to stop.
    void write(const Packer &packed, const std::stop_token &stop) const;

private:
    CacheFile m_file;
    std::optional<Unpacker> m_rest;
};

} // namespace stet
