// Adds the list of threads to simcord's page, and keeps the newest message in view.

const query = new URLSearchParams(location.search);
const timeline = document.getElementById("channel-timeline");
const list = document.createElement("nav");
list.id = "places";
document.getElementById("preview-workspace").prepend(list);

let places = [];
let listed = "";
let newest = "";
let following = true;
const read = {}; // The newest message that this tab has shown of each place.

// simcord's page has no hooks, so its requests carry our questions and its answers our list.
const send = window.fetch;
window.fetch = async (path, options = {}) => {
  const place = query.get("place") ?? "";
  const headers = {
    ...options.headers,
    "X-Demo-Person": query.get("person") ?? "",
    "X-Demo-Place": place,
    "X-Demo-Timezone": Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  const answer = await send(path, { ...options, headers });
  if (answer.ok && ["/api/pages", "/api/state"].includes(path)) {
    const state = await answer.clone().json();
    if (place === (query.get("place") ?? "")) show(state);
  }
  return answer;
};

function show(state) {
  places = state.places;
  const here = places.find((place) => place.id === state.channelId);
  if (!here) return;
  read[here.id] = here.newest;
  if (here.newest !== newest) following = true;
  newest = here.newest;
  const key = JSON.stringify([here.id, places]);
  if (key === listed) return;
  listed = key;
  query.set("place", here.id);
  history.replaceState(null, "", `?${query}${location.hash}`);
  document.title = `${state.viewers.find((each) => each.id === state.viewerId).name} · Rummy Bot`;
  list.replaceChildren(...places.map((place) => entry(place, here)));
  list.querySelector("[aria-current=true]").scrollIntoView({ block: "nearest", inline: "nearest" });
}

function entry(place, here) {
  const button = document.createElement("button");
  const isNew = (message) => BigInt(message) > BigInt(read[place.id] ?? 0);
  button.textContent = place.name;
  button.dataset.place = place.id;
  button.setAttribute("aria-current", place === here);
  button.classList.toggle("unread", isNew(place.newest));
  button.classList.toggle("pinged", isNew(place.ping));
  return button;
}

// The place that an element leads to: an entry of the list, a thread, a mention or a link.
function destination(element) {
  const find = (selector) => element.closest(selector);
  const link = find("a[href^='https://discord.com/channels/']");
  const id =
    find("[data-place]")?.dataset.place ??
    find(".thread-summary")?.closest("[data-message-id]").dataset.messageId ??
    link?.pathname.split("/")[3];
  const started = find(".message-system")?.querySelector(".message-system-details");
  const name = started?.textContent ?? find(".mention")?.textContent.replace(/^#/, "");
  return id ?? places.find((place) => place.name === name)?.id;
}

document.addEventListener("click", (event) => {
  const id = destination(event.target);
  if (!id) return;
  event.preventDefault();
  query.set("place", id);
  document.getElementById("refresh").click();
});

// Only the reader's own scrolling stops the following, and not a message that changes its height.
let size = "";
function follow() {
  size = `${timeline.scrollHeight} ${timeline.clientHeight}`;
  if (following) timeline.scrollTop = timeline.scrollHeight;
}
timeline.addEventListener("scroll", () => {
  if (size !== `${timeline.scrollHeight} ${timeline.clientHeight}`) follow();
  else following = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 8;
});
const resizes = new ResizeObserver(follow);
resizes.observe(timeline);
resizes.observe(document.getElementById("channel-message-list"));
