#include "editor/viewport/viewport.h"

#include "editor/viewport/jump_marks.h"
#include "editor/viewport/object_marks.h"
#include "effects/core/error.h"
#include "effects/render/frame_renderer.h"

#include <QOpenGLContext>

namespace gloam {

Viewport::Viewport(Document& document, Camera& camera, const ViewOptions& options)
    : document_(document), camera_(camera), options_(options) {
    setFormat(canvasFormat());
    setUpdateBehavior(PartialUpdate); // Qt need not clear what is about to be covered.
    setMouseTracking(true);
    setAcceptDrops(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 160);
    setAccessibleName(tr("Viewport"));

    connect(&document, &Document::frameChanged, this, &Viewport::refresh);
    connect(&document, &Document::selectionChanged, this, &Viewport::refresh);
    connect(&document, &Document::interrupted, this, [this] { tool_->cancel(); });
    connect(&lagTimer_, &QTimer::timeout, this, [this] {
        isLagging_ = true;
        refresh();
    });
    connect(&document, &Document::concluding, this, [this] { tool_->conclude(); });
    connect(&camera, &Camera::changed, this, &Viewport::refresh);
    connect(&light_, &LightPreview::arrived, this, &Viewport::refresh);
}

Viewport::~Viewport() {
    if (context())
        context()->disconnect(this);
    releaseCanvas();
}

void Viewport::setTool(Tool* tool) {
    if (tool_) {
        tool_->cancel();
        tool_->disconnect(this);
    }
    tool_ = tool;
    connect(tool_, &Tool::changed, this, &Viewport::refresh);
    if (hasMouse_)
        tool_->move(pointer());
    refresh();
}

std::optional<Vec2> Viewport::pointerPosition() const {
    return hasMouse_ ? std::optional(pointer().scene) : std::nullopt;
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseCanvas);
    try {
        canvas_ = std::make_unique<Canvas>();
    } catch (const Error& error) {
        Q_EMIT failed(messageOf(error));
    }
}

void Viewport::releaseCanvas() {
    makeCurrent();
    canvas_.reset();
    doneCurrent();
}

void Viewport::resizeGL(int, int) {
    syncCamera();
}

void Viewport::syncCamera() {
    camera_.setAnchor(document_.frame().bounds.min);
    camera_.resize(toVec2(size() * devicePixelRatioF()), devicePixelRatioF());
}

void Viewport::paintGL() {
    if (!canvas_)
        return;
    syncCamera();
    const Frame& frame = document_.frame();

    // Walls are traced before there is any lamp, and not in the gloom.
    const ViewMode mode = tool_->tracesArt() && !frame.has(Part::Lights) ? ViewMode::Art : options_.mode;
    Look look{.showsArt = mode != ViewMode::Light, .showsEffects = mode == ViewMode::Final};
    if (mode != ViewMode::Art)
        look.light = &light_.tilesFor({frame, lightScaleOf(frame, camera_.zoom()), camera_.visibleArea(),
                                       mode == ViewMode::Shadow ? Pass::Shadow : Pass::Light});
    // With no art there would be nothing for light to fall on.
    if ((!frame.hasBackdrop() && !(look.showsEffects && hasSilhouette(frame))) || !look.showsArt)
        look.backdrop = Color::rgb(look.light ? 0xffffff : 0x606470);

    canvas_->begin(size() * devicePixelRatioF(), Color::rgb(0x15161b));
    try {
        drawFrame(*canvas_, frame, camera_.toScreen(), look);
    } catch (const Error& error) {
        Q_EMIT failed(messageOf(error));
    }
    Overlay overlay(*canvas_, camera_);
    overlay.path(frame.bounds.grown(camera_.sceneLength(1)).corners(), true, Color::rgb(0x8088a0, 90), 1);
    if (options_.showGrid)
        overlay.grid(frame.bounds, options_.gridSize);
    const bool showsAll = options_.showOutlines && document_.moment().liveParty.empty();
    drawJumpMarks(overlay, document_, showsAll);
    drawObjectMarks(overlay, document_,
                    !showsAll            ? Marks::Selection
                    : tool_->tracesArt() ? Marks::BoldCasters
                                         : Marks::All);
    tool_->draw(overlay);
    canvas_->end();
    if (!isBusy())
        lagTimer_.stop();
    else if (!lagTimer_.isActive())
        lagTimer_.start(200);
}

void Viewport::refresh() {
    setCursor(panButton_ != Qt::NoButton ? Qt::ClosedHandCursor : isSpaceHeld_ ? Qt::OpenHandCursor : tool_->cursor());
    update();
    isLagging_ = isLagging_ && isBusy();
    Q_EMIT statusChanged();
}

} // namespace gloam
