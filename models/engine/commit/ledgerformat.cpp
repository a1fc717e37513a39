#include "engine/commit/ledgerformat.h"

#include <QCborArray>
#include <QCborValue>

namespace stet {

namespace {

// Each type lists its stored fields once, for both writing and reading. Their order is the stored format.
auto fieldsOf(SourceLine &line)
{
    return std::tie(line.path, line.number, line.text, line.above, line.below, line.hasTwin);
}
auto fieldsOf(Place &place) { return std::tie(place.line, place.start); }
auto fieldsOf(Finding &finding) { return std::tie(finding.place, finding.typo); }
auto fieldsOf(Use &use) { return std::tie(use.place, use.role, use.context, use.text, use.separator); }

auto fieldsOf(Fix &fix)
{
    return std::tie(fix.place, fix.expected, fix.replacement, fix.context, fix.editedFrom, fix.needsReading,
                    fix.warning, fix.recordId, fix.blob, fix.lineInBlob);
}

auto fieldsOf(AcceptedLink &accepted)
{
    Link &rename = accepted.link;
    return std::tie(rename.oldName, rename.newName, rename.kind, rename.uses, rename.movedPaths, rename.isShared,
                    accepted.keptMentions, accepted.isForced, accepted.warning, accepted.recordId);
}

auto fieldsOf(Batch &batch) { return std::tie(batch.fixes, batch.links, batch.wholeFiles, batch.label); }

auto fieldsOf(LedgerEntry &entry)
{
    return std::tie(entry.rounds, entry.writtenMessage, entry.committedMessage, entry.base, entry.baseCommit,
                    entry.formerBase, entry.isFormatted, entry.formatterCommand, entry.hasUsersLines);
}

template<typename T>
concept IsNumber = std::is_integral_v<T> || std::is_enum_v<T>;

template<typename T>
concept IsPointer = requires { typename T::element_type; };

template<typename T>
QCborValue toCbor(T &value);

/// Converts a copy of the value, because `fieldsOf` needs one that is not const.
template<typename T>
QCborValue copyToCbor(const T &value)
{
    T copy = value;
    return toCbor(copy);
}

template<typename T>
QCborValue toCbor(T &value)
{
    QCborArray array;
    if constexpr (IsNumber<T>)
        return qint64(value);
    else if constexpr (std::same_as<T, QString>)
        return value;
    else if constexpr (std::same_as<T, std::string>)
        return QByteArray::fromStdString(value);
    else if constexpr (IsPointer<T>)
        return value ? copyToCbor(*value) : QCborValue();
    else if constexpr (std::ranges::range<T>)
        std::ranges::for_each(value, [&](auto &element) { array << toCbor(element); });
    else
        std::apply([&](auto &...fields) { (array << ... << toCbor(fields)); }, fieldsOf(value));
    return array;
}

template<typename T>
void fromCbor(const QCborValue &stored, T &value)
{
    if constexpr (IsNumber<T>) {
        value = T(stored.isInteger() ? stored.toInteger() : 0);
    } else if constexpr (std::same_as<T, QString>) {
        value = stored.toString();
    } else if constexpr (std::same_as<T, std::string>) {
        value = stored.toByteArray().toStdString();
    } else if constexpr (IsPointer<T>) {
        const auto pointee = std::make_shared<std::remove_const_t<typename T::element_type>>();
        if (stored.isArray()) {
            fromCbor(stored, *pointee);
            value = pointee;
        }
    } else if constexpr (std::ranges::range<T>) {
        for (const QCborValue element : stored.toArray())
            fromCbor(element, value.emplace_back());
    } else {
        qsizetype next = 0;
        std::apply([&](auto &...fields) { (fromCbor(stored[next++], fields), ...); }, fieldsOf(value));
    }
}

} // namespace

QByteArray packed(const LedgerEntry &entry) { return qCompress(copyToCbor(entry).toCbor()); }

LedgerEntry unpacked(const QByteArray &bytes)
{
    LedgerEntry entry;
    fromCbor(QCborValue::fromCbor(qUncompress(bytes)), entry);
    return entry;
}

} // namespace stet
