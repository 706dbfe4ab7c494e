// Times particles, and prints the milliseconds as JSON. bench.py runs it.

#include "effects/core/json_writer.h"
#include "effects/render/frame_renderer.h"
#include "effects/scene/evaluator.h"
#include "tests/support/pictures.h"
#include "tests/support/scenes.h"

#include <QElapsedTimer>

using namespace gloam;
using namespace gloam::test;

namespace {

/// As peers/love/main.lua has it.
Scene fountain(int count) {
    return sceneOf(
        QString(
            "{'type': 'emitter', 'position': [960, 540], 'rate': %1, 'life': 2, 'speed': 200, 'speed_variance': 0.5, "
            "'spread': 360, 'gravity': [0, 60], 'drag': 0.2, 'size': 8, 'size_curve': [[0, 1], [1, 0.5]], "
            "'gradient': [[0, '#ffcc4d'], [1, '#ff330000']], 'blend': 'additive'}")
            .arg(count / 2),
        "'size': [1920, 1080], 'fps': 60");
}

/// The best, as the peer reports, of going from a stored scene to the next frame and then doing `more`.
double bestStep(const Scene& scene, int runs, const std::function<void(const Frame&)>& more) {
    Animator animator;
    Evaluator evaluator;
    double best = Rect::infinity;
    for (int frame = 130; frame <= 131 + runs; ++frame) {
        QElapsedTimer timer;
        timer.start();
        evaluator.update(animator.update(scene, {frame}));
        more(evaluator.frame());
        best = std::min(best, double(timer.nsecsElapsed()) / 1e6);
    }
    return best;
}

double drawn(int count) {
    const CurrentContext current(openGl());
    QOpenGLFramebufferObject target(1920, 1080);
    Canvas canvas;
    target.bind();
    return bestStep(fountain(count), 10, [&](const Frame& frame) {
        canvas.begin(target.size(), Color());
        drawFrame(canvas, frame, {}, {});
        canvas.end();
        Color pixel; // Reading one waits for the frame.
        QOpenGLContext::currentContext()->functions()->glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    });
}

} // namespace

int main(int argc, char** argv) {
    chooseHeadlessPlatform();
    const QGuiApplication application(argc, argv);
    JsonWriter json;
    json.beginObject();
    json.key("step").number(bestStep(fountain(1'000'000), 20, [](const Frame&) {}));
    json.key("draw").number(drawn(100'000));
    json.end();
    std::puts(json.text().c_str());
}
