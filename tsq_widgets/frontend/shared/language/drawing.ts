// Views hold sums as English writes them, so that they can be sent back. They are rewritten as they are drawn.
import { options } from "preact";
import { language } from "./language";
import { isMaths, withSigns } from "./notation";

const AS_TYPED = /^(code|style|textarea|bdi|mark)$/;

function local(child: unknown): unknown {
  if (Array.isArray(child)) return child.map(local);
  if (typeof child !== "string" || !isMaths(child)) return child;
  const text = withSigns(child);
  // A lone sign or number has no order to keep.
  return language.is_right_to_left && !/^\s*(\S|\w+)\s*$/.test(text) ? `\u2066${text}\u2069` : text;
}

options.vnode = ({ type, props }) => {
  if (language.code === "en" || typeof type !== "string" || AS_TYPED.test(type)) return;
  const { children } = props;
  const isText = Array.isArray(children) && children.every((each) => /string|number/.test(typeof each));
  if (children) props.children = local(isText ? children.join("") : children) as typeof children;
};
