#pragma once

#include "engine/prose/sentenceweights.h"

#include <string>
#include <vector>

namespace stet {

/// A sample of the corpus's sentences, each of them once, in the model's words.
struct SentenceCorpus {
    /// The folder holds a folder for each project.
    explicit SentenceCorpus(const std::string &folder);

    /// The shapes, and then the commonest words.
    std::vector<std::string> words;
    /// Each word's shape.
    std::vector<WordId> shapes;
    /// The sentences in random order, with as many edges around each as the model can see.
    std::vector<WordId> tokens;
};

} // namespace stet
