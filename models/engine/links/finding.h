#pragma once

#include "engine/links/warning.h"
#include "engine/spelling/confidence.h"
#include "engine/text/regions.h"

namespace stet {

enum class Context : std::uint8_t { Comment, Prose, String, Identifier, FileName };

/// What sort of mistake a finding is.
enum class Mistake : std::uint8_t { Misspelling, Sentence, StaleName, Variant, Custom };

Context contextOf(Region region);

/// The names that the command line prints, which are a public interface.
const char *nameOf(Context context);
const char *nameOf(Confidence confidence);
const char *nameOf(Mistake kind);

/// One misspelled word in one place.
struct Finding {
    Place place;
    std::string typo;
    /// The whole name or word around it, and where in it the typo begins.
    std::string token;
    std::uint32_t startInToken = 0;
    /// Best first, in the typo's letter case. A banned word may have none.
    std::vector<std::string> suggestions;
    Context context = Context::Comment;
    Confidence confidence = Confidence::Possible;
    Mistake kind = Mistake::Misspelling;
    /// Why changing it here could break something; empty if nothing speaks against it.
    Warning warning;
    QString reason;
    /// The index of the link that it is an end of, or -1.
    int link = -1;

    bool isName() const { return context == Context::Identifier || context == Context::FileName; }
    /// It has a correction, and nothing so far ties it to another place or speaks against it.
    bool isUnwarnedAndUnlinked() const { return warning.isEmpty() && link < 0 && !suggestions.empty(); }
    /// Made of real words or names, so never safe to apply unseen.
    bool needsReading() const { return kind != Mistake::Misspelling && kind != Mistake::Custom; }
};

} // namespace stet
