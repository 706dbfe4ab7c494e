#pragma once

#include "editor/recovery/session.h"

#include <QFrame>

namespace gloam {

/// A strip above the viewport that shows one notice until it is answered or closed.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    /// An empty one hides it.
    void display(const Notice& notice);
};

} // namespace gloam
