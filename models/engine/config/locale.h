#pragma once

#include "engine/text/ascii.h"

#include <optional>

namespace stet {

/// The spelling of English that a project asks for.
enum class Locale : std::uint8_t { Any, American, British };

/// Parses en, en-US or en-GB, in any letter case and with a hyphen or an underscore. Returns nothing for any other
/// name.
inline std::optional<Locale> localeNamed(std::string_view name)
{
    std::string tag = lowered(name);
    std::ranges::replace(tag, '_', '-');
    if (tag == "en")
        return Locale::Any;
    if (tag == "en-us")
        return Locale::American;
    return tag == "en-gb" ? std::optional(Locale::British) : std::nullopt;
}

} // namespace stet
