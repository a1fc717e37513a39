#include "engine/config/pattern.h"

#include <pcre2.h>

#include <array>

namespace stet {

namespace {

template<typename Type, auto release>
using PcreHandle = std::unique_ptr<Type, decltype([](Type *object) { release(object); })>;

PCRE2_SPTR bytesOf(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data()); }

/// Whether the dialect's own engine would also refuse the expression for which PCRE2 gave this error. `before` is the
/// expression up to the error. In doubt, the answer is no.
bool isMalformedInDialect(int error, std::string_view before, Dialect dialect)
{
    switch (error) {
    case PCRE2_ERROR_END_BACKSLASH:
    case PCRE2_ERROR_QUANTIFIER_OUT_OF_ORDER:
    case PCRE2_ERROR_MISSING_SQUARE_BRACKET:
    case PCRE2_ERROR_CLASS_RANGE_ORDER:
    case PCRE2_ERROR_MISSING_CLOSING_PARENTHESIS:
    case PCRE2_ERROR_UNMATCHED_CLOSING_PARENTHESIS:
    case PCRE2_ERROR_UNKNOWN_ESCAPE:
    case PCRE2_ERROR_INVALID_AFTER_PARENS_QUERY:
    case PCRE2_ERROR_CLASS_INVALID_RANGE:
        return true;
    case PCRE2_ERROR_QUANTIFIER_INVALID:
        // Rust's dialect, which the checker `typos` uses, can repeat a repetition or an anchor. It only refuses a
        // quantifier with nothing before it, as in `(*`. The quantifier is the last byte of `before`.
        return dialect != Dialect::Rust || before.size() <= 1 || isOneOf(before[before.size() - 2], "(|");
    case PCRE2_ERROR_LOOKBEHIND_NOT_FIXED_LENGTH:
        return dialect == Dialect::Python;
    default:
        return false;
    }
}

/// Searches one text for one pattern, within a budget of steps that grows with the text. PCRE2's own limit starts again
/// at each byte, so the steps are counted here instead. Counting steps and not time gives the same result on every
/// machine.
class Search {
public:
    Search(const pcre2_code *code, std::string_view text)
        : m_code(code)
        , m_text(text)
        , m_stepsLeft(std::min(baseSteps + std::ssize(text) * stepsPerByte, mostSteps))
    {
        pcre2_set_callout(m_context.get(), takeStep, this);
        pcre2_set_match_limit(m_context.get(), UINT32_MAX);
    }

    /// The next match that begins at or after the offset.
    std::optional<Range> from(std::size_t offset)
    {
        const int status
            = pcre2_match(m_code, bytesOf(m_text), m_text.size(), offset, 0, m_match.get(), m_context.get());
        if (status == PCRE2_ERROR_JIT_STACKLIMIT && !m_stack) {
            // A repeated group takes some stack for each repetition, so try again with a large one. Only the pages that
            // are touched take memory.
            constexpr std::size_t largestStack = std::size_t(512) << 20;
            m_stack.reset(pcre2_jit_stack_create(std::size_t(1) << 20, largestStack, nullptr));
            pcre2_jit_stack_assign(m_context.get(), nullptr, m_stack.get());
            if (m_stack)
                return from(offset);
        }
        // The codes below "no match" are errors, such as running out of steps.
        m_hasGivenUp = status < PCRE2_ERROR_NOMATCH;
        const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(m_match.get());
        return status < 0 ? std::nullopt : std::optional(Range{ends[0], ends[1]});
    }

    std::size_t unknownFrom() const { return m_hasGivenUp ? m_attemptStart : npos; }

private:
    static constexpr std::ptrdiff_t baseSteps = 1'000'000;
    static constexpr std::ptrdiff_t stepsPerByte = 500;
    static constexpr std::ptrdiff_t mostSteps = 300'000'000;

    /// PCRE2 calls this before each item of the pattern. A call costs one step, and more if the search has moved far
    /// since the last one. Returning an error ends the search.
    static int takeStep(pcre2_callout_block *block, void *self)
    {
        constexpr std::ptrdiff_t bytesPerStep = 16;
        auto &search = *static_cast<Search *>(self);
        const auto position = std::ptrdiff_t(block->current_position);
        const std::ptrdiff_t distance = std::abs(position - search.m_position);
        search.m_position = position;
        search.m_stepsLeft -= 1 + distance / bytesPerStep;
        search.m_attemptStart = block->start_match;
        return search.m_stepsLeft < 0 ? PCRE2_ERROR_CALLOUT : 0;
    }

    const pcre2_code *m_code;
    std::string_view m_text;
    PcreHandle<pcre2_match_data, pcre2_match_data_free> m_match{pcre2_match_data_create(1, nullptr)};
    PcreHandle<pcre2_match_context, pcre2_match_context_free> m_context{pcre2_match_context_create(nullptr)};
    PcreHandle<pcre2_jit_stack, pcre2_jit_stack_free> m_stack;
    std::ptrdiff_t m_stepsLeft;
    std::ptrdiff_t m_position = 0;
    std::size_t m_attemptStart = 0;
    bool m_hasGivenUp = false;
};

} // namespace

Pattern::Pattern(std::string_view expression, Dialect dialect, QString origin, std::string_view flags)
    : m_origin(std::move(origin))
{
    const std::optional<PcreSource> source = pcreSourceOf(expression, dialect, flags);
    // The translation fails only for these two features, which PCRE2 has and the dialect of `typos` refuses.
    if (!source) {
        m_status = Status::Malformed;
        m_problem = tr("Rust has neither look-around nor backreferences");
        return;
    }
    const PcreHandle<pcre2_compile_context, pcre2_compile_context_free> context(pcre2_compile_context_create(nullptr));
    pcre2_set_compile_extra_options(context.get(), source->extraOptions);
    pcre2_set_newline(context.get(), PCRE2_NEWLINE_LF);
    int error = 0;
    PCRE2_SIZE offset = 0;
    m_code = {pcre2_compile(bytesOf(source->expression), source->expression.size(),
                            source->options | PCRE2_MATCH_INVALID_UTF | PCRE2_AUTO_CALLOUT, &error, &offset,
                            context.get()),
              pcre2_code_free};
    if (m_code) {
        pcre2_jit_compile(m_code.get(), PCRE2_JIT_COMPLETE);
        return;
    }
    constexpr std::size_t longestMessage = 256;
    std::array<PCRE2_UCHAR, longestMessage> message{};
    pcre2_get_error_message(error, message.data(), message.size());
    m_problem = QString::fromUtf8(reinterpret_cast<const char *>(message.data()));
    const std::string_view before = slice(source->expression, 0, offset);
    m_status = isMalformedInDialect(error, before, dialect) ? Status::Malformed : Status::UnsupportedByPcre;
}

Pattern::Matches Pattern::matchesIn(std::string_view text) const
{
    if (!m_code)
        return {.unknownFrom = m_status == Status::UnsupportedByPcre ? 0 : npos};
    Search search(m_code.get(), text);
    Matches matches;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::optional<Range> match = search.from(offset);
        if (!match)
            break;
        if (match->end > match->begin)
            matches.ranges.push_back(*match);
        offset = std::max(match->end, match->begin + 1);
    }
    matches.unknownFrom = search.unknownFrom();
    return matches;
}

bool Pattern::isFoundIn(std::string_view text) const { return m_code && Search(m_code.get(), text).from(0); }

} // namespace stet
