// Times the editor on one scene, in a 1600 × 900 window, and prints the milliseconds as JSON. bench.py runs it.
#include "effects/core/files.h"
#include "effects/core/json_writer.h"
#include "effects/document/edits.h"
#include "effects/scene/scene_file.h"
#include "tests/support/editor_driver.h"

#include <QtWidgets>

using namespace gloam;
using namespace gloam::test;

namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

class Bench {
public:
    explicit Bench(const QString& scenePath) {
        writeFile(editor_.pathOf("scene.gloam"), writeScene(loadScene(scenePath, allKinds()), {}));
        editor_.window().resize(1600, 900);
        QObject::connect(&viewport(), &QOpenGLWidget::frameSwapped, [this] { ++framesShown_; });
        QTest::qWait(1000); // The start page draws its thumbnails while a user would be choosing the file.
        json_.beginObject();
    }

    std::string run() {
        json_.key("stalls").beginObject();
        stall("open", [&] { editor_.window().session().open(editor_.pathOf("scene.gloam")); });
        measureStalls();
        json_.end();
        json_.key("steps").beginObject();
        measureSteps();
        json_.end();
        json_.end();
        return json_.text();
    }

    /// Plays it through, and then gives the longest time from a seek to finished pixels.
    std::string scrub() {
        editor_.window().session().open(editor_.pathOf("scene.gloam"));
        Playback& playback = editor_.workspace().playback();
        const auto seek = [&](int frame) {
            const int before = framesShown_;
            playback.seek(frame);
            waitForPixels(before);
        };
        for (int frame = 3; frame <= playback.endFrame(); frame += 3) // As playing does when it skips frames.
            seek(frame);
        double longest = 0;
        for (int i = 1; i <= 60; ++i)
            longest = std::max(longest, millisecondsOf([&] { seek(i * 1117 % playback.endFrame()); }));
        json_.key("scrub").number(longest);
        json_.end();
        return json_.text();
    }

    std::string play() {
        editor_.window().session().open(editor_.pathOf("scene.gloam"));
        step("frame", [&](int i) { editor_.workspace().playback().seek(i + 1); });
        json_.end();
        return json_.text();
    }

    /// With the scene fitted, and at full size.
    std::string pan() {
        editor_.window().session().open(editor_.pathOf("scene.gloam"));
        for (const auto& [name, keys] : {std::pair("fitted", "Ctrl+0"), std::pair("at 100%", "Ctrl+1")}) {
            viewport().setFocus();
            editor_.keys(keys);
            step(name, [&](int i) { editor_.workspace().camera().panBy(directionOf(i * 18) * 40); });
        }
        json_.end();
        return json_.text();
    }

private:
    Viewport& viewport() { return editor_.workspace().viewport(); }

    /// Until a frame with nothing left to solve has gone to the screen.
    void waitForPixels(int shownBefore) {
        while (framesShown_ == shownBefore || viewport().isBusy()) {
            if (viewport().isBusy())
                shownBefore = framesShown_;
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    /// The median time from an event to finished pixels.
    void step(const char* name, const std::function<void(int)>& act, bool showsInViewport = true) {
        std::vector<double> times;
        for (int i = 0; i < 40; ++i) {
            QTest::qWait(8); // A mouse reports 125 times a second.
            times.push_back(millisecondsOf([&, before = framesShown_] {
                act(i);
                if (showsInViewport)
                    waitForPixels(before);
            }));
        }
        std::ranges::sort(times);
        json_.key(name).number(roundedTo(times[times.size() / 2], 0.01));
    }

    /// The longest that the window goes without handling events, from an action until all it sets off has ended.
    void stall(const char* name, const std::function<void()>& act, int lingerMilliseconds = 400) {
        double longest = 0;
        QElapsedTimer sinceBeat;
        QTimer heartbeat;
        QObject::connect(&heartbeat, &QTimer::timeout, [&] {
            longest = std::max(longest, double(sinceBeat.nsecsElapsed()) / 1e6);
            sinceBeat.start();
        });
        heartbeat.start(1);
        sinceBeat.start();
        act();
        do
            QTest::qWait(lingerMilliseconds);
        while (viewport().isBusy());
        json_.key(name).number(roundedTo(longest, 0.1));
    }

    /// The first object of this kind near the middle of what `room` covers, so that all scenes are seen alike.
    Vec2 placeOf(std::string_view kind) {
        Vec2 nearest;
        editor_.scene().forEach([&](const Object& object) {
            if (object.kind->key == kind && distance(object.position, middle_) < distance(nearest, middle_))
                nearest = object.position;
        });
        return nearest;
    }

    void measureSteps() {
        editor_.keys("Esc, Ctrl+1");
        editor_.workspace().camera().centerOn(middle_);
        editor_.settle();
        const Vec2 light = placeOf("point_light");
        const Vec2 caster = placeOf("circle_caster");
        step("pick", [&](int i) { editor_.click(i % 2 == 0 ? light : caster); });

        for (const auto& [name, start] : {std::pair("drag a light", light), std::pair("drag a caster", caster)}) {
            editor_.press(start);
            step(name, [&, start = start](int i) { editor_.moveTo(start + directionOf(i * 25) * 12); });
            editor_.release(start + Vec2{10, 0});
        }
        step("undo and redo", [&](int i) { editor_.keys(i % 2 == 0 ? "Ctrl+Z" : "Ctrl+Y"); });

        OutlinerView& outliner = editor_.workspace().outliner().view();
        step(
            "scroll the outliner",
            [&](int i) {
                outliner.verticalScrollBar()->setValue(outliner.verticalScrollBar()->maximum() * i / 40);
                QApplication::processEvents();
            },
            false);
    }

    void measureStalls() {
        const auto press = [&](const char* name, const char* keys) { stall(name, [&] { editor_.keys(keys); }); };
        press("zoom in", "Ctrl+1");
        press("fit the scene", "Ctrl+0");
        press("select all", "Ctrl+A");
        press("move all", "Right");
        press("undo that", "Ctrl+Z");
        press("copy all", "Ctrl+C");
        press("delete all", "Del");
        press("paste all", "Ctrl+V");
        press("group all", "Ctrl+G");
        press("undo the grouping", "Ctrl+Z");
        stall("autosave", [] {}, 4000);
        press("save", "Ctrl+S");
        press("select none", "Ctrl+Shift+A");
        stall("search", [&] { editor_.keys("Ctrl+F, L, I"); });
        press("end the search", "Esc");
        stall("bake", [&] {
            answerWith("Bake");
            editor_.keys("Ctrl+B");
        });
        stall("reopen", [&] { editor_.window().session().open(editor_.pathOf("scene.gloam")); });
        viewport().setFocus();
    }

    EditorDriver editor_;
    Vec2 middle_{900, 520};
    int framesShown_ = 0;
    JsonWriter json_;
};

} // namespace

int main(int argc, char** argv) {
    const VirtualDisplay display;
    const QApplication application(argc, argv);
    isolateFromUser();
    Bench bench(QApplication::arguments().value(1));
    const QString job = QApplication::arguments().value(2);
    std::puts((job == "scrub"  ? bench.scrub()
               : job == "play" ? bench.play()
               : job == "pan"  ? bench.pan()
                               : bench.run())
                  .c_str());
}
