// Loaded into every command under test, to move its calendar. Time still passes.
const realNow = Date.now;
const now = () => realNow() + Number(process.env.CALENDAR_SHIFT);

globalThis.Date = new Proxy(Date, {
  construct: (Real, parts, kind) =>
    Reflect.construct(Real, parts.length > 0 ? parts : [now()], kind),
  get: (Real, name) => (name === 'now' ? now : Real[name]),
});
