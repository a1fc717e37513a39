#pragma once

#include "engine/commit/ledger.h"

// A ledger entry as it is stored: nested CBOR arrays, to which later releases may add at the end.
namespace stet {

QByteArray packed(const LedgerEntry &entry);
LedgerEntry unpacked(const QByteArray &bytes);

} // namespace stet
