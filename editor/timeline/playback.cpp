#include "editor/timeline/playback.h"

namespace gloam {

Playback::Playback(Document& document) : document_(document) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(4);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    connect(&document, &Document::selectionChanged, this, [this] {
        const auto isOnCourse = [&](const Id& id) { return document_.scene().find(id)->kind->family == Family::Jump; };
        if (document_.moment().audition &&
            (document_.selection().isEmpty() || !std::ranges::all_of(document_.selection(), isOnCourse)))
            endAudition();
    });
    connect(&document, &Document::sceneChanged, this, [this] {
        // Once it has a cue of its own, the timeline has the say.
        if (const std::optional<Cue>& cue = document_.moment().audition) {
            if (const Object* launcher = document_.scene().find(cue->launcher);
                !launcher || !firingFrames(*launcher).empty())
                endAudition();
        }
    });
}

int Playback::endFrame() const {
    const int fps = document_.scene().settings().fps;
    int last = 0;
    int longestLoop = 0;
    int lastOfClosed = 0;
    bool goesOn = false;
    for (const Id& id : document_.animator().animated()) {
        const Object& object = *document_.scene().find(id);
        last = std::max({last, object.firstFrame, object.lastFrame});
        const std::optional<int> loop = object.kind->loopFrames(object);
        longestLoop = std::max(longestLoop, loop.value_or(0));
        const std::optional<int> end = loop == 0 ? endOf(object, document_.scene()) : std::nullopt;
        goesOn = goesOn || (loop == 0 && !end);
        last = std::max(last, end.value_or(0));
        for (const Track& track : object.tracks) {
            const bool closes = track.keys.size() > 2 && track.keys.front().value == track.keys.back().value &&
                                !track.field->holds<Trigger>();
            int& latest = closes ? lastOfClosed : last;
            latest = std::max(latest, track.keys.back().frame);
        }
    }
    for (const auto& [start, cutscene] : document_.animator().performances())
        last = std::max(last, start + cutscene.endFrame());
    // What never repeats jumps when playing goes round, so that should be seldom. Keys that close need no pause.
    const int frames = std::max({last + fps / 2, lastOfClosed, (goesOn && last + lastOfClosed == 0 ? 10 : 2) * fps});
    // A whole number of the longest loop, so that playing round does not jump.
    return std::min(longestLoop > 0 ? (frames + longestLoop - 1) / longestLoop * longestLoop - 1 : frames,
                    limits::frames);
}

void Playback::play() {
    const Region played = region_.value_or(Region{0, endFrame()});
    if (frame() < played.first || frame() >= played.last)
        show(played.first);
    start({});
}

void Playback::playOnce(int restAt, int last) {
    if (isPlaying())
        return;
    show(0);
    start(last);
    restAt_ = restAt;
}

void Playback::start(std::optional<int> stopAt) {
    restAt_.reset();
    stopAt_ = stopAt;
    framesPlayed_ = 0;
    clock_.start();
    timer_.start();
    Q_EMIT changed();
}

void Playback::pause() {
    timer_.stop();
    Q_EMIT changed();
}

void Playback::seek(int frame) {
    pause();
    show(std::clamp(frame, 0, limits::frames));
}

void Playback::reset() {
    region_.reset();
    seek(0);
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    if (isPlaying())
        start(stopAt_);
}

void Playback::setLoops(bool loops) {
    loops_ = loops;
    Q_EMIT changed();
}

void Playback::setRegion(std::optional<Region> region) {
    region_ = region && region->first < region->last ? region : std::nullopt;
    Q_EMIT changed();
}

void Playback::audition(const Id& launcher) {
    if (std::ranges::count(document_.animator().course().launchers, launcher, &Launcher::id) == 0)
        return;
    Moment moment = document_.moment();
    const std::vector<int> cues = firingFrames(*document_.scene().find(launcher));
    moment.frame = !cues.empty() ? cues.front() : moment.audition ? moment.audition->frame : moment.frame;
    moment.audition = cues.empty() ? std::optional(Cue{launcher, moment.frame}) : std::nullopt;
    document_.setMoment(moment);
    for (const auto& [first, cutscene] : document_.animator().performances())
        if (first == moment.frame && cutscene.launcher == launcher)
            start(first + cutscene.endFrame());
}

void Playback::endAudition() {
    pause();
    document_.setMoment({document_.moment().audition->frame, {}, document_.moment().liveParty});
}

void Playback::tick() {
    const auto due = qint64(double(clock_.nsecsElapsed()) * 1e-9 * document_.scene().settings().fps * speed_);
    const qint64 next = frame() + due - std::exchange(framesPlayed_, due);
    if (next == frame())
        return;
    const Region played = stopAt_ ? Region{0, *stopAt_} : region_.value_or(Region{0, endFrame()});
    if (next >= played.last && (stopAt_ || !loops_))
        seek(restAt_.value_or(played.last));
    else
        show(int(next <= played.last ? next : played.first + (next - played.first) % (played.last - played.first + 1)));
}

void Playback::show(int frame) {
    Moment moment = document_.moment();
    moment.frame = frame;
    document_.setMoment(moment);
}

} // namespace gloam
