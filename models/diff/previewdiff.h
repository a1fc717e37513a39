#pragma once

#include "engine/commit/previewfile.h"
#include "models/commit/leftovers.h"
#include "models/diff/diffrows.h"
#include "models/diff/diffsource.h"

#include <map>

namespace stet {

/// The diff of what a commit would do to its files, with the leftovers in the changed lines.
/// It numbers the lines of both sides in one sequence, so that a line which is only added has a number too. These are
/// the "shown" line numbers, which the view passes to `lineAt`.
class PreviewDiff : public DiffSource {
public:
    /// The file and shown line of a mark, and the item that it comes from.
    struct Origin {
        std::string path;
        int line = 0;
        /// Zero for a change that only follows from an accepted item, such as a formatter's.
        std::int64_t recordId = 0;
    };

    using LeftoverSource = std::function<std::vector<Leftover>(const PreviewFile &)>;
    /// A leftover together with its shown line number.
    struct ShownLeftover : Leftover {
        int shownLine = 0;
    };

    /// Builds the diff, and returns the content for the view.
    DiffContent setFiles(const std::vector<PreviewFile> &files, const LeftoverSource &leftoversOf = {});
    /// The leftovers in the order of the diff. All but long lines appear as undecided marks.
    const std::vector<ShownLeftover> &leftovers() const { return m_leftovers; }
    /// Returns the leftover itself and, for a typo, the same typo on each identical line.
    std::vector<Leftover> twinsOf(const Leftover &leftover) const;
    /// Returns null for a change that the commit makes. The ids of such marks index `m_origins`, while those of
    /// leftovers count down from -1.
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
            /// The number of the next line on each side.
            std::array<int, 2> next{};
        };

        std::string newPath;
        /// The old text with the added lines inserted, so that its line numbers are the shown ones.
        std::string text;
        /// The lines that are changed or have a leftover, by shown line number.
        std::map<int, Changed> changed;
    };

    class Builder;

    void addLeftover(File &file, Leftover leftover);
    void addTwinNotes(std::map<std::string, File> &files) const;

    std::shared_ptr<const std::map<std::string, File>> m_files = std::make_shared<std::map<std::string, File>>();
    std::vector<Origin> m_origins;
    std::vector<ShownLeftover> m_leftovers;
};

} // namespace stet
