#include "engine/links/fields.h"

#include <mutex>

namespace stet {

void packInto(Packer &packer, const Language *language)
{
    const auto languages = allLanguages();
    packer(std::ranges::find(languages, language) - languages.begin());
}

void unpackFrom(Unpacker &unpacker, const Language *&language)
{
    const auto languages = allLanguages();
    const auto index = unpacker.next<std::size_t>();
    language = index < languages.size() ? languages[index] : nullptr;
}

void packInto(Packer &packer, const WarningKind *kind)
{
    packer(kind != nullptr);
    if (kind)
        packer(std::string_view(kind->id), std::string_view(kind->sentence));
}

void unpackFrom(Unpacker &unpacker, const WarningKind *&kind)
{
    kind = nullptr;
    if (!unpacker.next<bool>())
        return;
    using Texts = std::pair<std::string, std::string>;
    static std::map<Texts, WarningKind> kinds;
    static std::mutex oneAtATime;
    auto texts = unpacker.next<Texts>();
    const std::scoped_lock lock(oneAtATime);
    const auto [known, isNew] = kinds.try_emplace(std::move(texts));
    if (isNew)
        known->second = {known->first.first.c_str(), known->first.second.c_str()};
    kind = &known->second;
}

} // namespace stet
