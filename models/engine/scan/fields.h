#pragma once

#include "engine/links/fields.h"
#include "engine/prose/proseslip.h"
#include "engine/scan/scannedfile.h"
#include "engine/spelling/verdict.h"

// Makes the types packable that a scan stores in the cache.
namespace stet {

STET_FIELDS(FileHints, keys)
STET_FIELDS(FileFacts, id, stamp, readSettings, digest, size, leftOut, isIndexed, isCounted, isTestOrFixture,
            forbidsWords, longLines, blob, keptText, words, hints)
STET_FIELDS(Tag, confusion, typedLogProbability, meantLogProbability, cost, prefilterOdds, suspiciousShare, before,
            after, typed, meant, sentence, tokensBefore, tokensAfter, wordsBefore, wordsAfter, beginsWithCapital,
            endsWithStop, addsLetters, isRequiredByGrammar, isOffTopic, isFromThoroughScan)
STET_FIELDS(ProseSlip, kind, range, typed, corrections, confidence, gain, tag)
STET_FIELDS(RareWord, range, typed, before, after, sentence, index, tag)
STET_FIELDS(QuotedName, range, text)
STET_FIELDS(ProseNotes, slips, rareWords, quotedNames)
STET_FIELDS(TermSigns, isCommonSlip, isRareWord, isJargon, isWidespreadName, isTermOfArt, isDerived, isShortForm,
            isNameRunTogether, isDependency, isWholeName, isShortName, isShortAndFrequent, isDefined, isWholeKey,
            isCoined, isInflected, isForeignElsewhere, hasVariedContexts, outnumbersCorrection, isInManyNames,
            isEstablished)
STET_FIELDS(Verdict::Correction, text, odds, isListed)
STET_FIELDS(Verdict, corrections, length, isListed, isRightElsewhere, isKnownName, isUsedInCode, signs, odds, ceiling)

} // namespace stet
