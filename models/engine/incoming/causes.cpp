// The warnings that say why a change counts as code.

#include "engine/incoming/steps.h"
#include "engine/text/deceptive.h"

namespace stet {

namespace {

constexpr WarningKind changesCodeKind{"changes-code", QT_TRANSLATE_NOOP("Warning", "This changes code.")};
constexpr WarningKind readByProgramKind{"read-by-program",
                                        QT_TRANSLATE_NOOP("Warning", "Nothing shows that only people read this text.")};
constexpr WarningKind quotedCodeKind{
    "quoted-code", QT_TRANSLATE_NOOP("Warning", "This changes an example of code, markup or the target of a link.")};
constexpr WarningKind directiveKind{"tool-comment", QT_TRANSLATE_NOOP("Warning", "A tool may read this comment.")};
constexpr WarningKind addressKind{"address", QT_TRANSLATE_NOOP("Warning", "This changes an address.")};
constexpr WarningKind markupKind{"markup",
                                 QT_TRANSLATE_NOOP("Warning", "This changes a placeholder, an escape or a tag.")};
constexpr WarningKind deceptiveKind{
    "deceptive-character",
    QT_TRANSLATE_NOOP("Warning", "This brings in %1, which is invisible or only looks like a Latin letter.")};
constexpr WarningKind notUnderstoodKind{
    "unparsed", QT_TRANSLATE_NOOP("Warning", "No parser has shown that this leaves the file's meaning as it was.")};
constexpr WarningKind bindingKind{"changes-binding",
                                  QT_TRANSLATE_NOOP("Warning", "A name means something else afterwards.")};
constexpr WarningKind newFileKind{"new-file", QT_TRANSLATE_NOOP("Warning", "This file is new, or was empty.")};
constexpr WarningKind deletedFileKind{"deleted-file", QT_TRANSLATE_NOOP("Warning", "This file is deleted.")};
constexpr WarningKind modeKind{"file-mode",
                               QT_TRANSLATE_NOOP("Warning", "This changes whether the file is executable.")};
constexpr WarningKind pointerKind{"link-or-submodule",
                                  QT_TRANSLATE_NOOP("Warning", "This changes a symbolic link or a submodule.")};
constexpr WarningKind unreadableKind{"binary-file",
                                     QT_TRANSLATE_NOOP("Warning", "This file is binary, or too large to compare.")};
constexpr WarningKind encodingKind{"encoding",
                                   QT_TRANSLATE_NOOP("Warning", "This changes the file's encoding or its line ends.")};

} // namespace

Warning warningOfCause(const Difference &difference, std::string_view newText)
{
    using enum Difference::Cause;
    switch (difference.cause) {
    case None:
        return {};
    case UnknownReader:
        return readByProgramKind;
    case QuotedCode:
        return quotedCodeKind;
    case ToolComment:
        return directiveKind;
    case Address:
        return addressKind;
    case Markup:
        return markupKind;
    case DeceptiveCharacter:
        return {deceptiveKind, {}, {codePointAt(newText, firstDeceptiveIn(newText, difference.after))}};
    case Unparsed:
        return notUnderstoodKind;
    case Structure:
        break;
    case Binding:
        return bindingKind;
    case NewFile:
        return newFileKind;
    case DeletedFile:
        return deletedFileKind;
    case Mode:
        return modeKind;
    case Pointer:
        return pointerKind;
    case Unreadable:
        return unreadableKind;
    case Encoding:
        return encodingKind;
    }
    return changesCodeKind;
}

void turnIntoCode(Change &change, Warning warning)
{
    change.kind = Difference::Class::Code;
    change.cause = Difference::Cause::Structure;
    change.warning = warning.isEmpty() ? changesCodeKind : std::move(warning);
}

} // namespace stet
