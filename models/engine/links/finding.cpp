#include "engine/links/finding.h"

namespace stet {

Context contextOf(Region region)
{
    switch (region) {
    case Region::Code:
        return Context::Identifier;
    case Region::Comment:
        return Context::Comment;
    case Region::String:
    case Region::Setting:
        return Context::String;
    default:
        return Context::Prose;
    }
}

const char *nameOf(Context context)
{
    return std::array{"comment", "prose", "string", "identifier", "filename"}.at(std::size_t(context));
}

const char *nameOf(Confidence confidence)
{
    return std::array{"sure", "likely", "possible"}.at(std::size_t(confidence));
}

const char *nameOf(Mistake kind)
{
    return std::array{"misspelling", "sentence", "stale-name", "variant", "custom"}.at(std::size_t(kind));
}

} // namespace stet
