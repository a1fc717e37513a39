#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The inputs of the word model, whose gradient-boosted trees score one correction of one word. The names have to match
// those in resources/vocabulary/model.txt, or the build fails. A change to what a feature measures needs a new model.
//
// "Meant" refers to the correction, "Here" to the repository, and "Surprise" to how unlike English the letters are.
// `Prior` is a rough score that chooses which candidates the model sees, and `Rivals` is how many there were.
#define STET_FEATURES(FEATURE)                                                                                         \
    /* The word itself. */                                                                                             \
    FEATURE(Length)                                                                                                    \
    FEATURE(Uses)                                                                                                      \
    FEATURE(Files)                                                                                                     \
    FEATURE(ShareInCode)                                                                                               \
    FEATURE(Projects)                                                                                                  \
    FEATURE(Level)                                                                                                     \
    FEATURE(IsName)                                                                                                    \
    FEATURE(RepositorySize)                                                                                            \
    FEATURE(MeanSurprise)                                                                                              \
    FEATURE(WorstSurprise)                                                                                             \
    FEATURE(VowelShare)                                                                                                \
    FEATURE(CompoundRarerPart)                                                                                         \
    FEATURE(CompoundShorterPart)                                                                                       \
    FEATURE(CompoundSeenApart)                                                                                         \
    FEATURE(WithoutFirstLetter)                                                                                        \
    FEATURE(WithoutLastLetter)                                                                                         \
    FEATURE(AffixedStem)                                                                                               \
    FEATURE(OtherFormsUses)                                                                                            \
    /* Its places. */                                                                                                  \
    FEATURE(ShareNotWords)                                                                                             \
    FEATURE(ShareInSentences)                                                                                          \
    FEATURE(ShareWholeTokens)                                                                                          \
    FEATURE(ShareMayBeName)                                                                                            \
    FEATURE(ShareCapitalised)                                                                                          \
    FEATURE(ShareUpper)                                                                                                \
    FEATURE(ShareWithNeighbours)                                                                                       \
    /* The slip. */                                                                                                    \
    FEATURE(SlipKind)                                                                                                  \
    FEATURE(SlipCount)                                                                                                 \
    FEATURE(SlipCost)                                                                                                  \
    FEATURE(SamePrefix)                                                                                                \
    FEATURE(SameSuffix)                                                                                                \
    FEATURE(LengthChange)                                                                                              \
    FEATURE(TypedLetter)                                                                                               \
    FEATURE(MeantLetter)                                                                                               \
    FEATURE(SameLetters)                                                                                               \
    FEATURE(SurpriseGain)                                                                                              \
    /* The correction. */                                                                                              \
    FEATURE(MeantUses)                                                                                                 \
    FEATURE(UsesRatio)                                                                                                 \
    FEATURE(MeantFrequency)                                                                                            \
    FEATURE(MeantSentenceFrequency)                                                                                    \
    FEATURE(MeantLevel)                                                                                                \
    FEATURE(MeantInSameFile)                                                                                           \
    FEATURE(PairBeforeHere)                                                                                            \
    FEATURE(PairAfterHere)                                                                                             \
    FEATURE(BothPairsHere)                                                                                             \
    FEATURE(PairBeforeInCorpus)                                                                                        \
    FEATURE(PairAfterInCorpus)                                                                                         \
    FEATURE(Prior)                                                                                                     \
    FEATURE(LeadOverOthers)                                                                                            \
    FEATURE(Rivals)

namespace stet {

#define STET_AS_ENUMERATOR(name) name,
#define STET_AS_TEXT(name) std::string_view(#name),
enum class Feature : std::uint8_t { STET_FEATURES(STET_AS_ENUMERATOR) };
constexpr std::array featureNames{STET_FEATURES(STET_AS_TEXT)};
#undef STET_AS_ENUMERATOR
#undef STET_AS_TEXT

} // namespace stet
