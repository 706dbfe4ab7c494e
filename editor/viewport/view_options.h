#pragma once

#include <QSettings>

namespace gloam {

enum class ViewMode { Final, Art, Light, Shadow };

/// The user's choices for how scenes are shown and drawn. They are kept between runs, never in a scene.
struct ViewOptions {
    bool showOutlines = true;
    ViewMode mode = ViewMode::Final;
    bool showGrid = false;
    int gridSize = 16;
    bool snap = true;
    bool snapToGrid = true;
    bool snapToPixels = true;
    bool snapToVertices = true;
    int wandTolerance = 24;

    void load() {
        forEachKept(
            []<class T>(const char* key, T& value) { value = qvariant_cast<T>(QSettings().value(key, value)); });
        gridSize = std::max(1, gridSize);
    }
    void save() {
        forEachKept([](const char* key, const auto& value) { QSettings().setValue(key, value); });
    }

private:
    template <class Visit>
    void forEachKept(const Visit& visit) {
        visit("view/outlines", showOutlines);
        visit("view/grid", showGrid);
        visit("view/gridSize", gridSize);
        visit("snap/enabled", snap);
        visit("snap/grid", snapToGrid);
        visit("snap/pixels", snapToPixels);
        visit("snap/vertices", snapToVertices);
        visit("wand/tolerance", wandTolerance);
    }
};

} // namespace gloam
