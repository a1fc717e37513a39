#include "engine/scan/otherfiles.h"

#include "engine/text/paths.h"

#include <QFile>

#include <future>

namespace stet {

OtherFiles OtherFiles::of(const RepositoryLocation &location)
{
    const Repository repository(location);
    // Each is marked as left out, so that Stet never edits it.
    const auto leftOutFile = [](const std::string &path) {
        return ScannedFile{{.path = path, .leftOut = LeftOut{path, leftOutByPath(path).value_or(LeftOut::Generated)}}};
    };
    OtherFiles others;
    auto untracked = std::async(std::launch::async, [&location] { return untrackedFiles(Repository(location)); });
    const ObjectId tree = repository.treeOf(repository.head().commit);
    for (const std::string &path : tree.empty() ? std::set<std::string>() : changedFiles(repository)) {
        const Entry entry = repository.entryIn(tree, path);
        if (!entry.isRegular() || !repository.hasObject(entry.id))
            continue;
        ScannedFile &file = others.inHead.emplace_back(leftOutFile(path));
        file.suppliedBytes = repository.blob(entry.id);
    }
    std::ranges::transform(untracked.get(), std::back_inserter(others.untracked), leftOutFile);
    return others;
}

void forEachPartOfBytes(const std::string &fullPath, const std::function<void(std::string_view)> &visit)
{
    constexpr std::string_view compressed
        = "png jpg jpeg gif webp avif ico mp3 mp4 ogg webm mov woff woff2 zip jar whl gz tgz bz2 xz zst 7z docx xlsx pptx";
    constexpr qsizetype partSize = 4 << 20;
    constexpr qsizetype overlap = 1000;
    QFile file(QFile::decodeName(fullPath.c_str()));
    if (isAmong(extensionOf(fullPath), compressed) || !file.open(QIODevice::ReadOnly))
        return;
    QByteArray part;
    for (QByteArray next = file.read(partSize); !next.isEmpty(); next = file.read(partSize)) {
        part = part.right(overlap) + next;
        visit({part.constData(), std::size_t(part.size())});
    }
}

} // namespace stet
