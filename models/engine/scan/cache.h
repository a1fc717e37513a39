#pragma once

#include "engine/base/packing.h"
#include "engine/git/repository.h"

#include <stop_token>

namespace stet {

/// The files in `stet/cache` of the git folder. Each is replaced whole and checked whole, so that a scan either gets
/// what this very build wrote, or nothing. Any thread may use it.
class ScanCache {
public:
    struct Content {
        Unpacker unpacker() const { return Unpacker(packed.view(), {}, attachments); }

        Bytes packed;
        Bytes attachments;
    };

    /// There is a file for each variant of a kind, and only the latest few are kept.
    struct Name {
        std::string kind;
        std::uint64_t variant = 0;
    };

    /// One that is not used holds nothing and keeps nothing.
    ScanCache(const Repository &repository, bool isUsed);

    bool isUsed() const { return m_isUsed; }
    std::optional<Content> read(const Name &name) const;
    /// Fails in silence. Throws Cancelled.
    void write(const Name &name, const Packer &content, const std::stop_token &stop) const;

private:
    std::string pathOf(const Name &name) const;
    bool makeFolder() const;
    void prune(const std::string &kind) const;

    const Repository &m_repository;
    std::string m_folder;
    bool m_isUsed;
    /// Of this program and its data.
    std::uint64_t m_identity = 0;
};

/// Packed results, each under the digest of all that it was made from.
class Memo {
public:
    using Entry = std::pair<std::uint64_t, Bytes>;

    Memo() = default;
    /// Leaves out those whose key is zero.
    explicit Memo(std::vector<Entry> entries);

    const Bytes *find(std::uint64_t key) const;

    friend auto fieldsOf(Memo &memo) { return std::tie(memo.m_entries); }

private:
    /// In the order of their keys.
    std::vector<Entry> m_entries;
};

/// The same until one of these files is replaced or changed.
std::uint64_t digestOfStamps(const QStringList &paths);

} // namespace stet
