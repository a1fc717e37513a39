#include "engine/prose/wordforms.h"

#include "engine/prose/sentencemodel.h"

namespace stet {

bool haveSameStem(std::string_view one, std::string_view other)
{
    const auto same = std::size_t(std::ranges::mismatch(one, other).in1 - one.begin());
    const auto isEnding = [same](std::string_view word) {
        return word.size() == same || isAmong(word.substr(same), "s d e y is es ed ing ly ies ied");
    };
    return same >= 3 && isEnding(one) && isEnding(other);
}

std::vector<std::string_view> otherFormsOf(std::string_view word)
{
    const SentenceModel &model = SentenceModel::installed();
    std::vector<WordId> ids{model.idOf(word)};
    const auto addFormsOf = [&](WordId id) {
        if (id == 0)
            return;
        for (const Alternative &other : model.alternativesOf(id)) {
            if (isOtherForm(other.confusion) && !std::ranges::contains(ids, other.word))
                ids.push_back(other.word);
        }
    };
    addFormsOf(ids[0]);
    // The confusion sets pair each form with its stem, so it takes a second step to reach the stem's other forms.
    const std::size_t endOfFirstStep = ids.size();
    for (std::size_t i = 1; i < endOfFirstStep; ++i)
        addFormsOf(ids[i]);
    std::vector<std::string_view> forms;
    for (const WordId id : ids | std::views::drop(1))
        forms.push_back(model.textOf(id));
    return forms;
}

std::vector<std::string_view> irregularFormsFor(std::string_view typed)
{
    if (!typed.ends_with("ed"))
        return {};
    std::vector<std::string_view> forms = otherFormsOf(typed.substr(0, typed.size() - 2));
    std::ranges::copy(otherFormsOf(typed.substr(0, typed.size() - 1)), std::back_inserter(forms));
    std::erase_if(forms, [](std::string_view form) { return endsWithAny(form, "s ing ed ly"); });
    return forms;
}

} // namespace stet
