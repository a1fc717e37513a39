#pragma once

#include "engine/commit/batch.h"
#include "engine/git/index.h"
#include "engine/rename/usefinder.h"
#include "engine/text/document.h"

namespace stet {

/// Some consecutive parts of a batch, by index.
struct PartRange {
    std::size_t first = 0;
    std::size_t last = SIZE_MAX;

    bool contains(std::size_t part) const { return part >= first && part <= last; }
};

/// A file as HEAD, the index or the work tree has it, with the edits that fall on it there.
struct Version {
    struct PartEdit {
        Edit edit;
        std::size_t part = 0;
    };

    /// Null if the file is absent there.
    std::shared_ptr<const Document> document;
    std::vector<PartEdit> edits;

    std::vector<Edit> editsOf(PartRange parts) const;
    /// The version must be there.
    std::string bytesAfter(PartRange parts = {}) const { return document->spliced(editsOf(parts)); }
};

struct FilePlan {
    Entry headEntry;
    Entry indexEntry;
    Version head;
    Version index;
    Version work;
};

/// Maps the parts of a batch onto HEAD, the index and the work tree, each by itself. Writes nothing.
class Plan {
    Q_DECLARE_TR_FUNCTIONS(Plan)

public:
    /// Throws Error if a rename is blocked.
    Plan(const Repository &repository, std::vector<Batch> parts);

    const Head &head() const { return m_head; }
    const std::vector<Batch> &parts() const { return m_parts; }
    const std::map<std::string, FilePlan> &files() const { return m_files; }
    const std::vector<TrackedFile> &tracked() const { return m_tracked; }
    std::string pathAfter(const std::string &path, PartRange parts = {}) const;

    /// Fixes that are left out because their line has changed since the scan.
    const std::vector<Fix> &staleFixes() const { return m_stale; }
    /// Places that are fixed in the work tree alone, because their line is not in HEAD.
    const std::vector<Place> &uncommittedPlaces() const { return m_uncommitted; }

    /// A patch of one version of each file.
    std::string patch(Version FilePlan::*version, PartRange parts = {}) const;
    /// Throws Error if a file that is to be written may not be.
    void checkWritable() const;

private:
    FilePlan &load(const std::string &path);
    void addFixes();
    void addRenames();
    std::set<std::string> filesWithNames(const UseFinder &finder) const;
    void addRename(const AcceptedRename &accepted, std::size_t part, Version FilePlan::*version,
                   const UsesByName &uses);

    const Repository &m_repository;
    std::vector<Batch> m_parts;
    Head m_head;
    ObjectId m_headTree;
    std::vector<TrackedFile> m_tracked;
    std::map<std::string, FilePlan> m_files;
    std::vector<Fix> m_stale;
    std::vector<Place> m_uncommitted;
};

} // namespace stet
