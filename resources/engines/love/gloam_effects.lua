-- Written by Gloam: flipbooks, lightning and the silhouette.
local shapes = require((...):gsub("[^./]*$", "", 1) .. "gloam_shapes")
local effects = {}
local graphics = love.graphics

local silhouette = graphics.newShader [[
  uniform vec2 texel;
  uniform vec3 look; // The threshold in thousandths of a level, the rim's grey, and the brightness.
  bool isShape(vec3 rgb) {
    return dot(floor(rgb * 255.0 + 0.5), vec3(299.0, 587.0, 114.0)) >= look.x;
  }
  vec4 effect(vec4 color, Image image, vec2 uv, vec2 pixel) {
    bool isInside = true;
    for (int y = -1; y <= 1; ++y)
      for (int x = -1; x <= 1; ++x)
        isInside = isInside && isShape(Texel(image, uv + vec2(x, y) * texel).rgb);
    vec3 own = Texel(image, uv).rgb;
    return vec4((isShape(own) ? vec3(isInside ? 0.0 : look.y) : own) * look.z, 1.0);
  }
]]
local quad = graphics.newQuad(0, 0, 1, 1, 1, 1)

-- Those that are lit, or those that are not.
function effects.draw_flipbooks(scene, lit)
  local view = scene:view()
  graphics.push("all")
  graphics.setColor(1, 1, 1)
  graphics.setBlendMode("alpha", "premultiplied") -- Exact for additive frames too, which have no alpha.
  for _, book in ipairs(scene.flipbooks) do
    local x, y = book.x, book.y
    if book.enabled and book.lit == lit and
        shapes.overlap(view, x, y, x + book.width / book.scale, y + book.height / book.scale) then
      local page, left, top = unpack(shapes.row_at(book, scene.time - book.start))
      local image = scene:image(book.pages[page + 1], book.scale < 1)
      quad:setViewport(left, top, book.width, book.height, image:getDimensions())
      graphics.draw(image, quad, x, y, 0, 1 / book.scale)
    end
  end
  graphics.pop()
end

-- One strand, as x, y, x, y... It steps 5 to 15 px, and strays most in the middle. `random` gives 0 to 1.
function effects.strand_of(x, y, to_x, to_y, random)
  local dx, dy = to_x - x, to_y - y
  local length, most = math.sqrt(dx * dx + dy * dy), 1666
  if length == 0 then return {} end
  local shortest = math.max(5, length / most)
  local points, done = {x, y}, 0
  while length - done > 3 * shortest and #points < 2 * most do
    local stride = shortest * (1 + 2 * random())
    done = done + (length - done - stride < shortest and (length - done) / 2 or stride)
    local side = random() < 0.5 and -1 or 1
    local offset = side * (3 + 17 * random() * math.sin(math.pi * done / length))
    points[#points + 1] = x + (dx * done - dy * offset) / length
    points[#points + 1] = y + (dy * done + dx * offset) / length
  end
  points[#points + 1] = to_x
  points[#points + 1] = to_y
  return points
end

-- Three strands, new 15 times a second. Their dice are their own, so the game's random numbers stay as they were.
function effects.draw_bolt(scene, bolt)
  local state = (bolt.seed * 7919 + math.floor(scene.time / scene.fps * 15) * 104729) % 2147483646 + 1
  local random = function()
    state = state * 48271 % 2147483647
    return state / 2147483647
  end
  graphics.push("all")
  for _ = 1, 3 do
    local points = effects.strand_of(bolt.x, bolt.y, bolt.to_x, bolt.to_y, random)
    for _, stroke in ipairs({{3.7, 0.3}, {1.3, 0.7}}) do
      graphics.setLineWidth(stroke[1])
      graphics.setColor(238 / 255, 240 / 255, 1, stroke[2])
      for i = 1, #points - 2, 2 do graphics.line(unpack(points, i, i + 3)) end
    end
  end
  graphics.pop()
end

-- Draws a picture of the whole view as a silhouette, with a rim that is one of the scene's pixels wide.
function effects.draw_silhouette(scene, picture)
  local look, x, y = scene.silhouette, graphics.transformPoint(0, 0)
  local to_x, to_y = graphics.transformPoint(1, 0)
  local zoom = math.max(1, math.sqrt((to_x - x) ^ 2 + (to_y - y) ^ 2))
  graphics.push("all")
  graphics.origin()
  graphics.setShader(silhouette)
  silhouette:send("texel", {zoom / picture:getWidth(), zoom / picture:getHeight()})
  silhouette:send("look", {math.ceil(look.threshold * 255000 - 1e-6), look.rim, math.max(1 - look.darken / 2, 0.2)})
  graphics.draw(picture)
  graphics.pop()
end

return effects
