// Every surface on the table, lit by one warm lamp. TABLE, BOARD, DISC, METAL, SHADOW or MARKS says which.

#import bevy_pbr::mesh_functions::{get_tag, get_world_from_local}
#import bevy_pbr::mesh_view_bindings::view

// A wood is a linear colour, and then the strength of its grain.
struct Style {
    light_square: vec4f,
    dark_square: vec4f,
    frame: vec4f,
    inlay: vec4f,
    table: vec4f,
    white: vec4f,
    black: vec4f,
    outline: f32,
    half_field: f32,
    half_board: f32,
    board_thickness: f32,
    disc_radius: f32,
    disc_height: f32,
    // The side of a square, by which discs are scaled too.
    square: f32,
    // 1 if a1 is dark, -1 if it is light, and 0 if all squares are alike.
    shading: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> style: Style;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var grain: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var grain_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var letters: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var letters_sampler: sampler;

// The lamp is off to one side, so that both players see the same shadows.
const TO_LAMP = vec3f(-0.53, 0.82, -0.216);
const LAMP = vec3f(0.74, 0.68, 0.58);
const ROOM = vec3f(0.40, 0.40, 0.43);
// How far a shadow falls for each unit of height.
const SHADOW_SLANT = vec2f(0.646, 0.263);
const BRASS = vec3f(0.85, 0.52, 0.10);
const TAU = 6.2831853;

// The bits of a disc's tag. The rest of it picks the disc's cut of wood.
const BLACK = 1u;
const CROWN = 2u;
const DIMMED = 4u;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3f,
#ifdef VERTEX_NORMALS
    @location(1) normal: vec3f,
#endif
#ifdef VERTEX_COLORS
    @location(5) colour: vec4f,
#endif
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
#ifdef MARKS
    @location(1) colour: vec4f,
#else ifdef SHADOW
    // From the middle of the disc, and then the disc's height above the ground and its radius.
    @location(1) caster: vec4f,
#else
    // With multisampling, a pixel's centre may lie far outside a thin triangle, where a normal that
    // is carried on that far catches the lamp and shows as a speckle.
    @location(1) @interpolate(perspective, centroid) normal: vec3f,
#endif
#ifdef DISC
    @location(2) @interpolate(perspective, centroid) local: vec3f,
    @location(3) @interpolate(flat) tag: u32,
#endif
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    var out: Fragment;
    let placing = get_world_from_local(in.instance);
    out.world = (placing * vec4f(in.position, 1.0)).xyz;
#ifdef MARKS
    out.colour = in.colour;
#else ifdef SHADOW
    let disc = placing[3].xyz;
    let over_board = max(abs(disc.x), abs(disc.z)) <= style.half_board;
    let ground = select(-style.board_thickness, 0.0, over_board);
    let height = max(disc.y - ground, 0.0);
    let radius = style.disc_radius * length(placing[0].xyz);
    let offset = SHADOW_SLANT * (height + 0.5 * style.disc_height * style.square) + in.position.xz * (radius + 0.2 + 0.3 * height);
    out.world = vec3f(disc.x + offset.x, ground + 0.003, disc.z + offset.y);
    out.caster = vec4f(offset, height, radius);
#else
    out.normal = (placing * vec4f(in.normal, 0.0)).xyz;
#endif
#ifdef DISC
    out.local = in.position;
    out.tag = get_tag(in.instance);
#endif
    out.clip = view.clip_from_world * vec4f(out.world, 1.0);
    return out;
}

// Two numbers from 0 to 1 that differ for each whole-numbered cell.
fn scatter(cell: vec2f) -> vec2f {
    let mixed = fract(cell.xyx * vec3f(0.1031, 0.1173, 0.0973) + 0.37);
    let stirred = mixed + dot(mixed, mixed.yzx + 33.33);
    return fract((stirred.xx + stirred.yz) * stirred.zy);
}

// How much of a pixel of this width lies where `distance` is below zero.
fn cover(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

// Falls smoothly from 1 at `near` to 0 at `far`.
fn fade(near: f32, far: f32, distance: f32) -> f32 {
    return 1.0 - smoothstep(near, far, distance);
}

fn box_distance(at: vec2f, half_width: f32) -> f32 {
    let beyond = abs(at) - half_width;
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0);
}

// `at` is in the plank. The slopes are given, because `at` leaps from one cut to the next.
fn timber(wood: vec4f, at: vec2f, slope_x: vec2f, slope_y: vec2f) -> vec3f {
#ifdef FULL_QUALITY
    // Four sharp samples across the pixel keep slanting grain crisp. The sampler's own anisotropic
    // filter would do the same, but it takes a software renderer minutes a frame.
    var shade = 0.3 * (textureSampleGrad(grain, grain_sampler, at * 3.0, slope_x * 2.0, slope_y * 2.0).r - 0.53);
    var within = vec2f(0.125, 0.375);
    for (var turn = 0; turn < 4; turn++) {
        let spot = at + slope_x * within.x + slope_y * within.y;
        shade += 0.25 * textureSampleGrad(grain, grain_sampler, spot, slope_x * 0.35, slope_y * 0.35).r;
        within = vec2f(-within.y, within.x);
    }
#else
    let shade = textureSampleGrad(grain, grain_sampler, at, slope_x * 0.7, slope_y * 0.7).r;
#endif
    // Darker wood is also redder.
    return wood.rgb * max(1.0 + (shade - 0.53) * wood.a * vec3f(1.9, 2.2, 2.5), vec3f(0.05));
}

// The lamp is over the board, and its light fades towards the edges of the table.
fn pool_of_light(world: vec3f) -> f32 {
    let from_brightest = world.xz - vec2f(-1.2, -0.3);
    return 0.12 + 0.94 / (1.0 + dot(from_brightest, from_brightest) * 0.0075);
}

fn lit(colour: vec3f, world: vec3f, normal: vec3f, lacquer: f32) -> vec3f {
    let diffuse = LAMP * saturate(dot(normal, TO_LAMP)) + ROOM * (0.72 + 0.28 * normal.y);
    let to_eye = normalize(view.world_position - world);
    let mirrored = reflect(-to_eye, normal);
    let glancing = 1.0 - saturate(dot(normal, to_eye));
    let fresnel = 0.05 + 0.6 * glancing * glancing * glancing * glancing;
    // The lacquer mirrors the lampshade, a window across the room, and faintly the ceiling.
    let lampshade = smoothstep(0.80, 0.99, dot(mirrored, TO_LAMP));
    let window = smoothstep(0.72, 0.98, dot(mirrored, vec3f(0.62, 0.58, 0.53)));
    let surroundings = LAMP * 7.0 * lampshade * lampshade + ROOM * (4.5 * window + 0.5 * saturate(mirrored.y));
    return (colour * diffuse + surroundings * fresnel * lacquer) * pool_of_light(world);
}

#ifdef NUMBERED
// Each number stands in the corner of its square that is nearest the viewer's left, and faces the viewer.
fn number(at: vec2f, pixel: f32) -> f32 {
    let in_squares = at / style.square;
    let side = mix(0.29, 0.35, 3.0 * (1.0 - style.square));
    let facing = select(-1.0, 1.0, view.world_position.z >= 0.0);
    let from_corner = (fract(in_squares) - 0.5) * facing + vec2f(0.5, -0.535);
    let in_cell = from_corner / side + vec2f(0.0, 1.0);
    let squares = 2.0 * style.half_field / style.square;
    let uv = (floor(in_squares) + 0.5 * squares + saturate(in_cell)) / squares;
    let texels = pixel * f32(textureDimensions(letters).y) / (2.0 * style.half_field * side);
    let shape = textureSampleLevel(letters, letters_sampler, uv, log2(texels) - 0.8).r;
    return select(0.0, shape, all(in_cell == saturate(in_cell)) && all(uv == saturate(uv)));
}
#endif

// How much of a shadow or a mark is drawn. They part around a number, `margin` pixels from it.
fn clear_of_numbers(at: vec2f, margin: f32) -> f32 {
#ifdef NUMBERED
    let pixel = fwidth(at) + 1e-5;
    let spread = 1.0 + 2.6 * margin;
    return 1.0 - saturate(spread * number(at, 0.5 * spread * (pixel.x + pixel.y)));
#else
    return 1.0;
#endif
}

#ifdef TABLE
fn surface(in: Fragment) -> vec4f {
    const PLANK_WIDTH = 3.1;
    const SCALE = vec2f(0.055, 0.16);
    let at = in.world.xz;
    let plank = floor(at.y / PLANK_WIDTH + 0.5);
    let cut = scatter(vec2f(plank, 7.0));
    var colour = timber(style.table, at * SCALE + cut, dpdx(at) * SCALE, dpdy(at) * SCALE) * (0.88 + 0.24 * cut.x);
    let joint = 0.5 * PLANK_WIDTH - abs(at.y - plank * PLANK_WIDTH);
    colour *= 1.0 - 0.5 * cover(joint - 0.008, 1.5 * fwidth(at.y));

    let cast_shadow = fade(-0.2, 0.42, box_distance(at - SHADOW_SLANT * style.board_thickness, style.half_board));
    let contact = fade(-0.05, 0.3, box_distance(at, style.half_board));
    colour *= (1.0 - 0.68 * cast_shadow) * (1.0 - 0.5 * contact);
#ifdef FULL_QUALITY
    return vec4f(lit(colour, in.world, vec3f(0.0, 1.0, 0.0), 0.08), 1.0);
#else
    return vec4f(colour * (LAMP * TO_LAMP.y + ROOM) * pool_of_light(in.world), 1.0);
#endif
}
#endif

#ifdef BOARD
// The near and left coordinates face White, and the far and right ones face Black.
fn coordinate(at: vec2f, on_file_edge: bool, pixel: f32) -> f32 {
    let frame = style.half_board - style.half_field;
    let along = select(-at.y, at.x, on_file_edge) + style.half_field;
    let cell = floor(along / style.square);
    let from_centre = along - (cell + 0.5) * style.square;
    let across = select(at.x, at.y, on_file_edge);
    let from_middle = across - sign(across) * (style.half_field + 0.52 * frame);
    let offset = select(vec2f(from_middle, -from_centre), vec2f(from_centre, from_middle), on_file_edge);
    let facing = select(-sign(across), sign(across), on_file_edge);
    let in_cell = saturate(0.5 + facing * offset / frame);
    let uv = (vec2f(cell, select(1.0, 0.0, on_file_edge)) + in_cell) / vec2f(2.0 * style.half_field / style.square, 2.0);
    let texels = pixel * f32(textureDimensions(letters).y) / (2.0 * frame);
    let shape = textureSampleLevel(letters, letters_sampler, uv, log2(texels) - 0.5).r;
    return select(0.0, shape, along > 0.0 && along < 2.0 * style.half_field);
}

fn surface(in: Fragment) -> vec4f {
    let at = in.world.xz;
    let pixel = fwidth(at) + 1e-5;
    let beyond = abs(at) - style.half_field;
    let on_file_edge = beyond.y > beyond.x;
    let into_frame = max(beyond.x, beyond.y);
    let edge_pixel = select(pixel.x, pixel.y, on_file_edge);
    let in_frame = into_frame > 0.0;

    // Each square is a cut of its own, laid across its neighbours. The frame is four mitred rails.
    let in_squares = at / style.square;
    let cell = floor(in_squares);
    let to_seam = (0.5 - abs(fract(in_squares) - 0.5)) * style.square / pixel;
    let is_dark = fract((cell.x + cell.y) * 0.5) > 0.25;
    let sharpness = saturate(2.0 * to_seam.x) * saturate(2.0 * to_seam.y);
    let chequered = 0.5 + select(-0.5, 0.5, is_dark) * style.shading * sharpness;
    // A plain board is of a middling wood, with a dark seam between its squares.
    let plain = mix(1.25, 0.55, saturate(min(to_seam.x, to_seam.y) - 0.4));
    let darkness = select(chequered, plain, style.shading == 0.0);
    let square = mix(style.light_square, style.dark_square, darkness);
    let rail = vec2f(20.0, 30.0) + select(vec2f(sign(at.x), 0.0), vec2f(0.0, sign(at.y)), on_file_edge);
    let cut = scatter(select(cell + 9.0, rail, in_frame));
    let runs_along_x = select(is_dark, on_file_edge, in_frame);
    let scale = select(vec2f(0.17, 0.25), vec2f(0.11, 0.42), in_frame);
    let unrolled = select(at.yx, at, runs_along_x) + vec2f(0.0, in.world.y);
    let slope_x = dpdx(at);
    let slope_y = dpdy(at);
    var colour = timber(
        select(square, style.frame, in_frame),
        unrolled * scale + cut,
        select(slope_x.yx, slope_x, runs_along_x) * scale,
        select(slope_y.yx, slope_y, runs_along_x) * scale,
    );
    colour *= 1.0 + (cut.y - 0.5) * 0.36 * square.a;

#ifdef NUMBERED
    let ink = select(style.frame.rgb * 0.6, style.inlay.rgb, darkness > 0.5);
    colour = mix(colour, ink, number(at, 0.5 * (pixel.x + pixel.y)));
#endif

    if into_frame > -2.0 * edge_pixel {
        let mitre = cover(abs(beyond.x - beyond.y) - 0.003, pixel.x + pixel.y);
        colour *= 1.0 - 0.4 * mitre;
        let stringing = cover(abs(into_frame - 0.04) - 0.014, edge_pixel);
        colour = mix(colour, style.frame.rgb * 0.35, cover(abs(into_frame - 0.008) - 0.018, edge_pixel));
        var inlaid = stringing;
#ifndef NUMBERED
        inlaid = max(inlaid, coordinate(at, on_file_edge, 0.5 * (pixel.x + pixel.y)));
#endif
        colour = mix(colour, style.inlay.rgb, inlaid);
    }
    return vec4f(lit(colour, in.world, normalize(in.normal), select(0.14, 0.3, in_frame)), 1.0);
}
#endif

#ifdef DISC
// Below zero inside an eight-pointed star.
fn star(at: vec2f) -> f32 {
    let turned = abs(at);
    let folded = select(turned, turned.yx, turned.y > turned.x);
    let diagonal = vec2f(folded.x + folded.y, folded.x - folded.y) * 0.7071;
    return min(dot(folded, vec2f(0.38, 0.925)) - 0.082, dot(diagonal, vec2f(0.45, 0.893)) - 0.072);
}

fn surface(in: Fragment) -> vec4f {
    let is_black = (in.tag & BLACK) != 0u;
    let is_crown = (in.tag & CROWN) != 0u;
    let cut = scatter(vec2f(f32(in.tag >> 3u), 3.0));
    let heading = normalize(cut - 0.499);
    let at = vec2f(dot(in.local.xz, heading), dot(in.local.xz, vec2f(-heading.y, heading.x)) + in.local.y) * vec2f(0.2, 0.36);
    var colour = timber(select(style.white, style.black, is_black), at + cut, dpdx(at), dpdy(at));

    // The lathe leaves a raised rim, two beads and a shallow dish. They fade when too fine to draw.
    let distance = length(in.local.xz);
    let pixel = length(vec2f(dpdx(distance), dpdy(distance))) + 1e-5;
    let radius = distance / style.disc_radius;
    let on_face = step(style.disc_height - 0.001, in.local.y);
    let beads = smoothstep(0.30, 0.36, radius) * fade(0.80, 0.84, radius) * select(1.0, step(0.58, radius), is_crown);
    let phase = (radius - 0.32) * TAU / 0.26;
    let depth = on_face * beads * fade(0.02, 0.06, pixel);
    let slope = 0.62 * sin(phase) * depth + on_face * 0.5 * radius * fade(0.30, 0.36, radius) * f32(!is_crown);
    let outwards = vec3f(in.local.x, 0.0, in.local.z) / max(distance, 1e-4);
    let normal = normalize(normalize(in.normal) - outwards * slope);
    colour *= 1.0 - 0.3 * depth * smoothstep(0.3, 1.0, cos(phase));
    colour *= 0.4 + 0.6 * smoothstep(0.0, 0.08, in.local.y);

    if is_crown {
        let brass = select(BRASS * vec3f(0.62, 0.42, 0.3), BRASS, is_black);
        colour = mix(colour, brass, on_face * cover(star(in.local.xz), pixel));
    }
    let band = cover(abs(radius - 0.86) * style.disc_radius - 0.018, pixel);
    colour = mix(colour, select(style.black.rgb, style.white.rgb, is_black), band * style.outline);

    var shown = lit(colour, in.world, normal, select(0.55, 1.0, is_black));
#ifdef NUMBERED
    // Where the disc would hide a square's number, the number shows through on a dark ground.
    let sight = in.world - view.world_position;
    let behind = view.world_position.xz - sight.xz * view.world_position.y / sight.y;
    let blur = fwidth(behind) + 1e-5;
    shown = mix(style.frame.rgb * 0.6, shown, clear_of_numbers(behind, 1.0));
    shown = mix(shown, style.inlay.rgb, number(behind, 0.5 * (blur.x + blur.y)));
#endif
#ifdef FULL_QUALITY
    let coverage = 1.0;
#else
    // With no multisampling, the outline is softened where the surface turns away from the eye.
    let facing = dot(normalize(in.normal), normalize(view.world_position - in.world));
    let coverage = saturate(0.15 + facing / (fwidth(facing) + 1e-4));
#endif
    // A jumped piece fades into the square that it stands on.
    let faded = select(0.0, select(0.8, 0.55, is_black), (in.tag & DIMMED) != 0u);
    return vec4f(mix(shown, style.dark_square.rgb * 0.9, faded), 1.0) * coverage;
}
#endif

#ifdef METAL
fn surface(in: Fragment) -> vec4f {
    let towards_foot = 0.45 + 0.55 * smoothstep(0.0, 0.14, in.world.y);
    return vec4f(lit(BRASS * vec3f(0.62, 0.5, 0.4) * towards_foot, in.world, normalize(in.normal), 1.0), 1.0);
}
#endif

#ifdef SHADOW
fn surface(in: Fragment) -> vec4f {
    let height = in.caster.z;
    let radius = in.caster.w;
    let blur = 0.07 * style.square + 0.24 * height;
    let from_shadow = length(in.caster.xy - SHADOW_SLANT * (height + 0.75 * style.disc_height * style.square));
    let cast_shadow = 0.74 / (1.0 + 1.2 * height) * fade(radius - blur, radius + 0.04 * style.square + blur, from_shadow);
    let contact = 0.7 * saturate(1.0 - 7.0 * height) * fade(radius - 0.05, radius + 0.09 * style.square, length(in.caster.xy));
    // A shadow on the board ends where the board does.
    let in_thin_air = in.world.y > 0.0 && max(abs(in.world.x), abs(in.world.z)) > style.half_board - 0.02;
    let darkness = (1.0 - (1.0 - cast_shadow) * (1.0 - contact)) * radius / (style.disc_radius * style.square);
    return vec4f(0.0, 0.0, 0.0, select(darkness, 0.0, in_thin_air) * clear_of_numbers(in.world.xz, 0.0));
}
#endif

#ifdef MARKS
fn surface(in: Fragment) -> vec4f {
    return in.colour * clear_of_numbers(in.world.xz, 1.0);
}
#endif

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    return surface(in);
}
