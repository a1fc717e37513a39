#include "engine/links/checksums.h"

#include "engine/git/repository.h"
#include "engine/text/paths.h"

#include <QCryptographicHash>

namespace stet {

namespace {

constexpr WarningKind checksumKind{"checksum",
                                   QT_TRANSLATE_NOOP("Warning", "%1 holds the checksum of %2, which would change.")};

/// In each of the ways in which they are commonly written.
std::vector<WordKey> checksumsOf(std::string_view bytes)
{
    using enum QCryptographicHash::Algorithm;
    std::vector<WordKey> keys{keyOf(hashOf(bytes))};
    for (const QCryptographicHash::Algorithm algorithm :
         {Md5, Sha1, Sha224, Sha256, Sha384, Sha512, Sha3_256, Sha3_512, Blake2b_256, Blake2b_512, Blake2s_256}) {
        const QByteArray digest = QCryptographicHash::hash(QByteArrayView(bytes), algorithm);
        keys.push_back(keyOf(digest.toHex().toStdString()));
        keys.push_back(keyOf(digest.toBase64(QByteArray::OmitTrailingEquals).toStdString()));
    }
    return keys;
}

class ChecksumFinder {
public:
    explicit ChecksumFinder(const RepositorySearch &search) : m_search(search)
    {
        for (const RepositorySearch::Checksums &holder : search.checksums) {
            for (const WordKey name : holder.notes->fileNames)
                m_holders.emplace_back(name, &holder);
        }
        std::ranges::sort(m_holders);
    }

    const Warning &warningFor(const std::string &path)
    {
        const auto [known, isNew] = m_warnings.try_emplace(path);
        const auto holders = std::ranges::equal_range(m_holders, keyOf(fileNameOf(path)), {}, &Entry::first);
        if (!isNew || holders.empty())
            return known->second;
        const std::vector<WordKey> own = checksumsOf(m_search.bytesOf(path));
        for (const RepositorySearch::Checksums *holder : holders | std::views::values) {
            if (std::ranges::any_of(
                    own, [&](WordKey key) { return std::ranges::binary_search(holder->notes->checksums, key); }))
                return known->second = Warning(checksumKind, {}, {std::string(holder->path), path});
        }
        return known->second;
    }

private:
    using Entry = std::pair<WordKey, const RepositorySearch::Checksums *>;

    const RepositorySearch &m_search;
    /// By the name of a file.
    std::vector<Entry> m_holders;
    std::unordered_map<std::string, Warning> m_warnings;
};

} // namespace

void warnOfChecksums(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search)
{
    if (search.checksums.empty())
        return;
    ChecksumFinder finder(search);
    for (Link &link : links) {
        for (const Use &end : link.uses)
            link.warning = link.warning.isEmpty() ? finder.warningFor(end.place.path()) : link.warning;
    }
    for (Finding &finding : findings) {
        if (finding.warning.isEmpty() && finding.link < 0)
            finding.warning = finder.warningFor(finding.place.path());
    }
}

} // namespace stet
