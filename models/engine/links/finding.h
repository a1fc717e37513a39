#pragma once

#include "engine/links/warning.h"
#include "engine/spelling/confidence.h"
#include "engine/text/regions.h"

namespace stet {

/// The sort of text that a finding stands in.
enum class Context : std::uint8_t { Comment, Prose, String, Identifier, FileName };

/// What sort of mistake a finding is.
enum class Mistake : std::uint8_t {
    Misspelling,
    /// Real words that are wrong in their sentence, as in `more then`. Other comments call this a slip.
    Sentence,
    /// A comment mentions a name that the code spells differently.
    StaleName,
    /// A spelling from another variety of English than the project's.
    Variant,
    /// A correction that the project or the user has asked for.
    Custom,
};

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
    /// The corrections, best first, in the typo's letter case. A word that the project forbids may have none.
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
    /// It has a correction, no warning so far, and is not an end of a link.
    bool isUnwarnedAndUnlinked() const { return warning.isEmpty() && link < 0 && !suggestions.empty(); }
    /// What it reports is made of real words or names, so a person has to read it before it is fixed.
    bool needsReading() const { return kind != Mistake::Misspelling && kind != Mistake::Custom; }
};

} // namespace stet
