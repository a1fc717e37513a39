#include "engine/links/checksums.h"

#include "engine/git/repository.h"
#include "engine/links/checksumhints.h"
#include "engine/text/paths.h"

#include <QCryptographicHash>

namespace stet {

namespace {

constexpr WarningKind checksumKind{"checksum",
                                   QT_TRANSLATE_NOOP("Warning", "%1 holds the checksum of %2, which would change.")};

/// The lengths that checksums have in hexadecimal digits, or in Base64 without padding.
constexpr auto lengthsOfChecksums = std::to_array<std::size_t>({32, 38, 40, 43, 56, 64, 86, 96, 128});

/// The keys of the checksums of these bytes, by each common algorithm whose result can have one of the given lengths.
std::vector<WordKey> checksumsOf(std::string_view bytes, const std::set<std::size_t> &lengths)
{
    using enum QCryptographicHash::Algorithm;
    std::vector<WordKey> keys;
    // This one is git's id of the blob.
    if (lengths.contains(2 * std::size_t(QCryptographicHash::hashLength(Sha1))))
        keys.push_back(ChecksumHints::keyOfChecksum(hashOf(bytes)));
    for (const QCryptographicHash::Algorithm algorithm :
         {Md5, Sha1, Sha224, Sha256, Sha384, Sha512, Sha3_256, Sha3_512, Blake2b_256, Blake2b_512, Blake2s_256}) {
        const auto size = std::size_t(QCryptographicHash::hashLength(algorithm));
        const std::size_t hexLength = 2 * size;
        const std::size_t base64Length = (4 * size + 2) / 3;
        if (!lengths.contains(hexLength) && !lengths.contains(base64Length))
            continue;
        const QByteArray digest = QCryptographicHash::hash(QByteArrayView(bytes), algorithm);
        keys.push_back(ChecksumHints::keyOfChecksum(digest.toHex().toStdString()));
        keys.push_back(ChecksumHints::keyOfChecksum(digest.toBase64(QByteArray::OmitTrailingEquals).toStdString()));
    }
    return keys;
}

/// Finds a holder of a file's checksum: another file that has both that checksum and the file's name.
class ChecksumFinder {
public:
    explicit ChecksumFinder(const RepositorySearch &search) : m_search(search) {}

    const Warning &warningFor(const std::string &path)
    {
        const auto [known, isNew] = m_warnings.try_emplace(path);
        if (isNew)
            known->second = findHolder(path);
        return known->second;
    }

private:
    Warning findHolder(const std::string &path)
    {
        const auto [holders, isNewName] = m_holdersByName.try_emplace(std::string(fileNameOf(path)));
        if (isNewName)
            holders->second = holdersNaming(fileNameOf(path));
        const auto &[paths, lengths] = holders->second;
        if (paths.empty())
            return {};
        const std::string bytes = m_search.bytesOf(path);
        const Digest inputs = digestOfValues(std::string_view("checksums"), digestOf(bytes), lengths);
        std::set<std::string_view> found;
        const auto checksums = m_search.cache->resultFor(inputs, {}, [&] { return checksumsOf(bytes, lengths); });
        for (const WordKey checksum : checksums) {
            for (const std::string_view holder : m_search.filesWithHint(checksum)) {
                if (paths.contains(holder))
                    found.insert(holder);
            }
        }
        return found.empty() ? Warning() : Warning(checksumKind, {}, {std::string(*found.begin()), path});
    }

    /// The files that have a file's name and any checksum, and the lengths of their checksums.
    struct Holders {
        std::set<std::string_view> paths;
        std::set<std::size_t> lengths;
    };

    Holders holdersNaming(std::string_view name)
    {
        const std::vector<std::string_view> paths = m_search.filesWithHint(ChecksumHints::keyOfFileName(name));
        Holders holders{{paths.begin(), paths.end()}};
        if (paths.empty())
            return holders;
        for (const std::size_t length : lengthsOfChecksums) {
            const auto [known, isNew] = m_holdersByLength.try_emplace(length);
            if (isNew)
                std::ranges::copy(m_search.filesWithHint(ChecksumHints::keyOfLength(length)),
                                  std::inserter(known->second, known->second.end()));
            if (std::ranges::any_of(paths, [&](std::string_view path) { return known->second.contains(path); }))
                holders.lengths.insert(length);
        }
        return holders;
    }

    const RepositorySearch &m_search;
    std::unordered_map<std::string, Holders> m_holdersByName;
    std::map<std::size_t, std::unordered_set<std::string_view>> m_holdersByLength;
    std::unordered_map<std::string, Warning> m_warnings;
};

} // namespace

void warnOfChecksums(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search)
{
    ChecksumFinder finder(search);
    for (Link &link : links) {
        for (const Use &end : link.uses) {
            if (link.warning.isEmpty())
                link.warning = finder.warningFor(end.place.path());
        }
    }
    for (Finding &finding : findings) {
        if (finding.warning.isEmpty() && finding.link < 0)
            finding.warning = finder.warningFor(finding.place.path());
    }
}

} // namespace stet
