#pragma once

#include "engine/commit/previewfile.h"
#include "models/commit/leftovers.h"
#include "models/diff/diffrows.h"
#include "models/diff/diffsource.h"

#include <map>

namespace stet {

/// What a commit would do to its files. Its lines are counted with those of both sides, so a line that is only
/// added has a place of its own among the old ones.
class PreviewDiff : public DiffSource {
public:
    /// Where a mark stands, and what it comes from.
    struct Origin {
        std::string path;
        int line = 0;
        /// Zero if it only follows from an accepted item.
        std::int64_t recordId = 0;
    };

    using LeftoverSource = std::function<std::vector<Leftover>(const PreviewFile &)>;
    /// With its line as this diff counts them.
    struct ShownLeftover : Leftover {
        int shownLine = 0;
    };

    DiffContent setFiles(const std::vector<PreviewFile> &files, const LeftoverSource &leftoversOf = {});
    /// In the order of the diff. The mark of each is one that is offered.
    const std::vector<ShownLeftover> &leftovers() const { return m_leftovers; }
    /// The leftover itself, and for a typo the same one on each identical line.
    std::vector<Leftover> twinsOf(const Leftover &leftover) const;
    /// Null for a mark that the commit makes.
    const ShownLeftover *leftoverOf(const DiffMark &mark) const
    {
        return mark.id < 0 ? &m_leftovers[std::size_t(-1 - mark.id)] : nullptr;
    }
    const Origin &originOf(const DiffMark &mark) const { return m_origins[std::size_t(mark.id)]; }

    ShownFileReader reader() const override;
    std::optional<DiffLine> lineAt(const std::string &path, int line, const ShownFile *file) const override;
    std::string pathAfter(const std::string &path) const override;

private:
    struct File {
        struct Changed {
            DiffLine line;
            /// By side, the number of the line that follows.
            std::array<int, 2> next{};
        };

        std::string newPath;
        /// The old text, with the added lines in it.
        std::string text;
        std::map<int, Changed> changed;
    };

    class Builder;

    void addLeftover(File &file, Leftover leftover);

    std::shared_ptr<const std::map<std::string, File>> m_files = std::make_shared<std::map<std::string, File>>();
    std::vector<Origin> m_origins;
    std::vector<ShownLeftover> m_leftovers;
};

} // namespace stet
