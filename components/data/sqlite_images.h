#pragma once

#include <SQLiteCpp/Database.h>

#include "components/data/sql_store.h"

namespace scalelab {

DatabaseImage imageOf(const SQLite::Database& database);

/// A database of its own that starts as a copy of `image`.
SQLite::Database openCopyOf(const DatabaseImage& image);

}  // namespace scalelab
