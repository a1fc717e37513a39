#pragma once

#include "engine/links/literal.h"
#include "engine/syntax/valueflow.h"

// Works out what a string is for, from the names of the functions, keywords and variables that it is given to. These
// are its consumers. Literal::at calls it.
namespace stet {

struct PurposeOfValue {
    Literal::Purpose purpose = Literal::Purpose::Unknown;
    bool isSearchedFor = false;
};

PurposeOfValue findPurpose(const ParsedText &source, const ValueFlow &value);

/// Whether one of the two innermost consumers has a name that tests use for what they expect, such as `want`.
bool mayBeExpectedByTest(const ValueFlow &value);

/// In lower case: `message` for `errorMessage`.
std::string lastWordOfName(std::string_view name);

} // namespace stet
