# Written by Gloam: geometry and tracks. A ring is a list of x, y, x, y..., clockwise unless it is a hole.
# Places are pairs of floats, because a Vector2 has too few digits to touch a zone just when the editor does.
extends RefCounted


static func cross(ax: float, ay: float, bx: float, by: float) -> float:
	return ax * by - ay * bx


static func points_of(ring: Array) -> PackedVector2Array:
	var points := PackedVector2Array()
	for i in range(0, ring.size(), 2):
		points.append(Vector2(ring[i], ring[i + 1]))
	return points


## Each as [ax, ay, bx, by].
static func sides_of(rings: Array) -> Array:
	var sides := []
	for ring: Array in rings:
		for a in range(0, ring.size(), 2):
			var b := (a + 2) % ring.size()
			sides.append([ring[a], ring[a + 1], ring[b], ring[b + 1]])
	return sides


static func contains(sides: Array, x: float, y: float) -> bool:
	var winding := 0
	for s: Array in sides:
		if (s[1] > y) != (s[3] > y) and (cross(s[2] - s[0], s[3] - s[1], x - s[0], y - s[1]) > 0) == (s[3] > s[1]):
			winding += 1 if s[3] > s[1] else -1
	return winding != 0


## The share of the step from x, y to to_x, to_y at which it touches the side; above 1 if it does not.
static func side_contact(side: Array, x: float, y: float, to_x: float, to_y: float) -> float:
	var ax: float = side[0]
	var ay: float = side[1]
	var bx: float = side[2]
	var by: float = side[3]
	var dx := to_x - x
	var dy := to_y - y
	if (cross(dx, dy, ax - x, ay - y) * cross(dx, dy, bx - x, by - y) > 0
			or cross(bx - ax, by - ay, x - ax, y - ay) * cross(bx - ax, by - ay, to_x - ax, to_y - ay) > 0
			or minf(ax, bx) > maxf(x, to_x) or minf(x, to_x) > maxf(ax, bx)
			or minf(ay, by) > maxf(y, to_y) or minf(y, to_y) > maxf(ay, by)):
		return 2
	var slant := cross(dx, dy, bx - ax, by - ay)
	var share := 0.0
	if slant != 0:
		share = cross(ax - x, ay - y, bx - ax, by - ay) / slant
	elif dx != 0 or dy != 0:
		share = minf((ax - x) * dx + (ay - y) * dy, (bx - x) * dx + (by - y) * dy) / (dx * dx + dy * dy)
	return clampf(share, 0, 1)


## The same, for an area. Its border counts, however thin it is.
static func first_contact(sides: Array, x: float, y: float, to_x: float, to_y: float) -> float:
	var first := 0.0 if contains(sides, x, y) else 2.0
	for side: Array in sides:
		first = minf(first, side_contact(side, x, y, to_x, to_y))
	return first


## The row of a track's or a flipbook's frames that shows at this time, which is in frames.
static func row_at(track: Dictionary, time: float) -> Array:
	var frame := floori(time + 1e-6)
	var count: int = track.frames.size()
	var loop_from := int(track.loop_from)
	return track.frames[frame if frame < count else loop_from + (frame - loop_from) % (count - loop_from)]


static func rectangle(corner: Vector2, size: Vector2) -> Polygon2D:
	var node := Polygon2D.new()
	node.polygon = [corner, corner + Vector2(size.x, 0), corner + size, corner + Vector2(0, size.y)]
	return node
