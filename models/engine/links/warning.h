#pragma once

#include "engine/text/place.h"

namespace stet {

/// One reason to warn or to block. Each is defined beside the rule that raises it.
struct WarningKind {
    /// Printed as `warning_kind` and stored with acceptances, so it never changes.
    const char *id;
    /// Marked with QT_TRANSLATE_NOOP("Warning", …). Its placeholders take the names, and then the evidence.
    const char *sentence;
};

/// Why a change could break something, or cannot be made: a kind and its evidence.
struct Warning {
    Warning() = default;
    Warning(const WarningKind &reason, Place where = {}, std::vector<std::string> quoted = {})
        : kind(&reason)
        , evidence(std::move(where))
        , names(std::move(quoted))
    {
    }

    /// Null if nothing speaks against the change.
    const WarningKind *kind = nullptr;
    /// The other place that shows the danger. It has no line if the warning is about the finding's own place alone.
    Place evidence;
    /// The names or paths that the sentence quotes.
    std::vector<std::string> names;

    bool isEmpty() const { return kind == nullptr; }
    /// Compares the ids and not the addresses, since a kind that comes from the cache is a copy.
    bool is(const WarningKind &other) const { return id() == other.id; }
    std::string_view id() const { return kind ? kind->id : ""; }
    /// The translated sentence, for display only.
    QString text() const;
    /// The same with an ellipsis for each name and place, so that it describes all warnings of its kind.
    QString generalText() const;
    /// The untranslated sentence, with each name and place passed through `quote`.
    QString englishText(const std::function<QString(const QString &)> &quote) const;
};

} // namespace stet
