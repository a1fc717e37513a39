#include "engine/commit/relocation.h"

#include "engine/decisions/decision.h"

namespace stet {

namespace {

/// Some words in their line.
struct Stretch {
    std::string_view line;
    std::size_t start = 0;
    std::size_t length = 0;
};

/// Up to 1 for the words of the lines, and up to 1 for the text next to the stretches, which outlasts a reflow.
double fitOf(const Stretch &one, const Stretch &other)
{
    constexpr std::size_t reach = 12;
    const auto common
        = [&](auto a, auto b) { return std::min(reach, std::size_t(std::ranges::mismatch(a, b).in1 - a.begin())); };
    const std::size_t near = common(one.line.substr(0, one.start) | std::views::reverse,
                                    other.line.substr(0, other.start) | std::views::reverse)
        + common(one.line.substr(one.start + one.length), other.line.substr(other.start + other.length));
    const auto without = [](const Stretch &each) { return std::string(each.line).erase(each.start, each.length); };
    return similarity(without(one), without(other)) + double(near) / (2 * reach);
}

/// Not within a longer word, where the part of a camel-case name counts as one.
void forEachStretch(std::string_view line, std::string_view words, const auto &visit)
{
    const auto joins = [&](std::size_t offset) {
        return offset > 0 && isLetter(at(line, offset - 1)) && isLetter(at(line, offset))
            && !(isLower(line[offset - 1]) && isUpper(line[offset]));
    };
    for (std::size_t start = words.empty() ? npos : line.find(words); start != npos;
         start = line.find(words, start + 1)) {
        if (!joins(start) && !joins(start + words.size()))
            visit(Stretch{line, start, words.size()});
    }
}

} // namespace

Relocator::Relocator(std::string_view then, std::string_view now)
    : m_then(then)
    , m_now(now)
    , m_mapping(then, now)
    , m_back(now, then)
{
}

Relocator::Result Relocator::find(const Fix &fix) const
{
    // Between the same neighbours a likeness is enough, and elsewhere the place must read nearly the same.
    constexpr double fitInPlace = 0.45;
    constexpr double fitElsewhere = 1.1;
    const SourceLine &line = *fix.place.line;
    const bool knowsThen = fix.lineInBlob > 0 && m_then.line(fix.lineInBlob) == line.text;
    if (const int same = knowsThen ? m_mapping.map(fix.lineInBlob) : findAgain(line, m_now); same != 0)
        return {Result::SameLine, same, fix.place.start};
    if (knowsThen) {
        if (const Result moved = findMoved(fix); moved.fate != Result::Gone)
            return moved;
        const auto &hunk
            = std::ranges::upper_bound(m_mapping.hunks(), fix.lineInBlob, {}, &LineMapping::Hunk::firstLine)[-1];
        const Result near = findReworded(fix, {hunk.firstLine, hunk.firstLine + hunk.lineCount},
                                         {hunk.firstNewLine(), hunk.firstNewLine() + hunk.newLineCount}, fitInPlace);
        if (near.fate != Result::Gone)
            return near;
    }
    return line.hasTwin ? Result() : findReworded(fix, {1, m_then.count() + 1}, {1, m_now.count() + 1}, fitElsewhere);
}

Relocator::Result Relocator::findMoved(const Fix &fix) const
{
    const SourceLine &line = *fix.place.line;
    const auto indentOf = [](std::string_view text) { return skipForward(text, 0, isBlank); };
    const auto unmappedLike = [&](const LineIndex &lines, const LineMapping &mapping) {
        std::vector<int> numbers;
        for (int number = 1; number <= lines.count(); ++number) {
            if (trimmed(lines.line(number)) == trimmed(line.text) && mapping.map(number) == 0)
                numbers.push_back(number);
        }
        return numbers;
    };
    // Twins that moved together keep their order.
    const std::vector<int> left = unmappedLike(m_then, m_mapping);
    const std::vector<int> came = unmappedLike(m_now, m_back);
    if (left.size() != came.size() || fix.place.start < indentOf(line.text)
        || fix.place.start + fix.expected.size() > skipBack(line.text, line.text.size(), isSpace))
        return {};
    const int number = came.at(std::size_t(std::ranges::find(left, fix.lineInBlob) - left.begin()));
    return {Result::SameLine, number, fix.place.start - indentOf(line.text) + indentOf(m_now.line(number))};
}

Relocator::Result Relocator::findReworded(const Fix &fix, Lines before, Lines after, double leastFit) const
{
    const Stretch ours{fix.place.line->text, fix.place.start, fix.expected.size()};
    // Another place of the same word may have been rejected.
    const auto belongsToAnother = [&](const Stretch &candidate, double fit) {
        bool isCloser = false;
        for (int number = before.first; number < before.end; ++number) {
            forEachStretch(m_then.line(number), fix.expected, [&](const Stretch &other) {
                isCloser = isCloser || (m_mapping.map(number) == 0 && fitOf(other, candidate) > fit);
            });
        }
        return isCloser;
    };
    Result best;
    double bestFit = leastFit;
    for (int number = after.first; number < after.end; ++number) {
        for (const Result::Fate fate : {Result::Reworded, Result::AlreadyMade}) {
            forEachStretch(m_now.line(number), fate == Result::Reworded ? fix.expected : fix.replacement,
                           [&](const Stretch &candidate) {
                               const double fit = m_back.map(number) == 0 ? fitOf(ours, candidate) : 0;
                               if (fit > bestFit && !belongsToAnother(candidate, fit)) {
                                   best = {fate, number, candidate.start};
                                   bestFit = fit;
                               }
                           });
        }
    }
    return best;
}

} // namespace stet
