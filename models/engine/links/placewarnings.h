#pragma once

#include "engine/links/warning.h"

#include <QtGlobal>

// The warnings about a single place that more than one file has to name, mostly because linking may clear them again.
namespace stet {

inline constexpr WarningKind endsStringKind{"ends-string",
                                            QT_TRANSLATE_NOOP("Warning", "The apostrophe could end the string.")};
inline constexpr WarningKind comparedKind{
    "compared",
    QT_TRANSLATE_NOOP("Warning", "This string is compared with text that Stet does not find in this repository.")};
inline constexpr WarningKind testInputKind{
    "test-input",
    QT_TRANSLATE_NOOP("Warning", "A test uses this string as data, so its result may depend on the spelling.")};
inline constexpr WarningKind unknownReaderKind{
    "unknown-reader",
    QT_TRANSLATE_NOOP("Warning", "Nothing shows that this string is for people, so a program may depend on it.")};
inline constexpr WarningKind translatableKind{
    "translatable",
    QT_TRANSLATE_NOOP("Warning",
                      "A translatable string with no catalogue here: changing it detaches its translations.")};
inline constexpr WarningKind unparsedKind{
    "unparsed", QT_TRANSLATE_NOOP("Warning", "The parser does not understand the code at %1.")};
inline constexpr WarningKind fixtureKind{
    "fixture", QT_TRANSLATE_NOOP("Warning", "Tests read this file, and Stet does not find where its text comes from.")};

inline constexpr WarningKind leftOutKind{
    "left-out-file",
    QT_TRANSLATE_NOOP("Warning", "Stet would leave this file out, as it does vendored and generated ones.")};

inline constexpr WarningKind mentionsNameKind{
    "mentions-name", QT_TRANSLATE_NOOP("Warning", "This mentions the name at %1, which would keep its spelling.")};
inline constexpr WarningKind partOfNameKind{
    "part-of-name", QT_TRANSLATE_NOOP("Warning", "This is part of a name, which would keep its spelling in the code.")};

inline constexpr WarningKind quotedNameKind{
    "quoted-name", QT_TRANSLATE_NOOP("Warning", "This quotes a name, which may be spelled so where it is defined.")};

/// Whether the warning stops holding once the place is linked to the source of the text that it repeats.
inline bool isClearedBySource(const Warning &warning)
{
    return warning.is(comparedKind) || warning.is(testInputKind) || warning.is(fixtureKind)
        || warning.is(quotedNameKind);
}

} // namespace stet
