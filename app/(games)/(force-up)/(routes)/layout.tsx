import { layoutOf } from "@/app/_ui/messages/sent-messages";
import "../styles.css";

export default layoutOf("force-up");
