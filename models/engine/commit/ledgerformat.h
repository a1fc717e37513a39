#pragma once

#include "engine/commit/ledger.h"

// Converts a ledger entry to and from its stored form: compressed, nested CBOR arrays. Later releases may add fields at
// the end of an array, but must not reorder them.
namespace stet {

QByteArray packed(const LedgerEntry &entry);
LedgerEntry unpacked(const QByteArray &bytes);

} // namespace stet
