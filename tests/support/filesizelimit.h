#pragma once

#include "engine/base/system.h"

#include <QtGlobal>

#include <sys/resource.h>

namespace stet {

/// While it exists, a write past this many bytes fails as on a full disk, here and in each program that is started.
class FileSizeLimit {
public:
    explicit FileSizeLimit(std::size_t bytes)
    {
        surviveOversizedWrites();
        ::getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() { ::setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FileSizeLimit)

private:
    rlimit m_before{};
};

} // namespace stet
