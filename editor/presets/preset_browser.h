#pragma once

#include "editor/presets/thumbnails.h"
#include "effects/document/document.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace gloam {

/// Shows the built-in presets and the user's own, and keeps the latter.
class PresetBrowser : public QWidget {
    Q_OBJECT

public:
    explicit PresetBrowser(Document& document);

    /// Asks for a name.
    void saveSelection();
    void clearChoice();
    /// Thumbnails are drawn only once they can be seen.
    void setOnScreen(bool isOnScreen);
    bool isBusy() const { return thumbnails_.isBusy(); }
    QSize sizeHint() const override { return {220, 400}; }

Q_SIGNALS:
    void chosen(const QString& path);

private:
    void list(const QString& changedPath = {});
    void filter();
    void showMenu(QPoint position);

    Document& document_;
    QLineEdit* search_;
    QListWidget* list_;
    QHash<QString, QIcon> icons_;
    bool isOnScreen_ = false;
    Thumbnails thumbnails_;
};

} // namespace gloam
