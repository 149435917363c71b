#pragma once

class QApplication;

namespace scalelab {

/// Gives a new application its name, locale and look.
void prepareApplication(QApplication& application);

}  // namespace scalelab
